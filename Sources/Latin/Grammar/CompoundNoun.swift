/// A noun of two words, such as *rēs pūblica* or *pater familiās*.
struct CompoundNoun: Lexeme {
  /// One of the two words, which either declines or stays as it is.
  enum Half {
    case declined(Noun)
    /// An adjective in *-is*, which declines as the noun would but for its ablative in *-ī*.
    case adjective(Noun)
    case fixed(LatinWord)
  }

  let first: Half
  let second: Half
  /// A space, or nothing for *rēspūblica*.
  let separator: String

  var partOfSpeech: PartOfSpeech { .noun }
  var inflectionClass: String? { head?.inflectionClass }

  var paradigm: Paradigm {
    let (firsts, seconds) = (forms(of: first), forms(of: second))
    let endings = zip(firsts, seconds).compactMap { first, second -> Endings.Ending? in
      guard let firstText = first.text, let secondText = second.text else { return nil }
      return Endings.Ending(firstText + separator + secondText, tags: first.tags, isRare: false)
    }
    var paradigm = Paradigm(.empty, Endings(endings))
    paradigm.marksLength = [first, second].allSatisfy {
      if case .declined(let noun) = $0 { noun.marksLength } else { true }
    }
    return paradigm
  }

  private var head: Noun? {
    switch (first, second) {
    case (.declined(let noun), _), (_, .declined(let noun)): noun
    default: nil
    }
  }

  /// The half's usual form in each cell of a declension.
  private func forms(of half: Half) -> [(tags: Tags, text: String?)] {
    let cells = Endings.first.all.map(\.tags)
    switch half {
    case .fixed(let word):
      return cells.map { ($0, word.text) }
    case .adjective(let noun):
      return forms(of: .declined(noun)).map { tags, text in
        (tags, tags == [.ablative, .singular] ? noun.stem.text + "ī" : text)
      }
    case .declined(let noun):
      let forms = noun.paradigm.forms
      return cells.map { tags in (tags, forms.first { $0.tags == tags }?.text) }
    }
  }
}
