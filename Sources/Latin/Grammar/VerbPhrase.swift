/// A verb behind words that stay as they are: *iter faciō*, *grātiās agō*.
struct VerbPhrase: Lexeme {
  let words: String
  let verb: Entry

  var partOfSpeech: PartOfSpeech { .phrase }
  var inflectionClass: String? { verb.inflectionClass }

  /// In the passive and the gerundive the noun would have to change its case, so they are left out.
  var paradigm: Paradigm {
    let forms = verb.paradigm.forms { $0.isDisjoint(with: [.passive, .gerundive, .supine]) }
    let endings = forms.map {
      Endings.Ending("\(words) \($0.text)", tags: $0.tags, isRare: $0.isRare)
    }
    return Paradigm(.empty, Endings(endings))
  }
}
