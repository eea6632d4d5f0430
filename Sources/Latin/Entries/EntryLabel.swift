/// A word of an entry that is not Latin but speaks about it: `m.`, `pl.`, `(3)`, `adv.`
package enum EntryLabel: Equatable, Sendable {
  case gender([Tag], isPlural: Bool)
  case plural, genitive, indeclinable, or, governedCase, remark
  case number(Int)
  case partOfSpeech(PartOfSpeech)

  package init?(_ text: Substring) {
    guard text.utf8.count <= 12 else { return nil }
    let suffix = text.drop(while: \.isNumber)
    if let number = Int(text[..<suffix.startIndex]), Self.numberSuffixes.contains(suffix) {
      self = number <= 5 ? .number(number) : .remark
    } else if let index = ["I", "II", "III", "IV"].firstIndex(of: text) {
      self = .number(index + 1)
    } else if let label = Self.byWord[suffix.lowercased()] {
      // A declension's number may stand hard before the gender: 3f.
      self = label
    } else {
      return nil
    }
  }

  var isPlural: Bool {
    if case .gender(_, let isPlural) = self { return isPlural }
    return self == .plural
  }

  private static let numberSuffixes: Set<Substring> = ["", "st", "nd", "rd", "th", "io", "iō", "i"]

  private static let byWord = [String: EntryLabel](byWords: [
    .gender([.masculine], isPlural: false): "m masc masculine",
    .gender([.feminine], isPlural: false): "f fem feminine",
    .gender([.neuter], isPlural: false): "n nt neut",
    .gender([.masculine, .feminine], isPlural: false): "c mf",
    .gender([.masculine], isPlural: true): "mpl",
    .gender([.feminine], isPlural: true): "fpl",
    .gender([.neuter], isPlural: true): "npl",
    .plural: "pl plur plural",
    .genitive: "gen genitive",
    .indeclinable: "indecl indekl indeclinable",
    .or: "or oder and",
    .governedCase: "abl acc akk subj konj inf with",
    .remark: "sg sing dep irr irreg impers intr tr defect enclitic decl",
    .partOfSpeech(.adverb): "adv adverb",
    .partOfSpeech(.adjective): "adj adjective",
    .partOfSpeech(.preposition): "prep preposition",
    .partOfSpeech(.conjunction): "conjunction",
    .remark: "conj",
    .partOfSpeech(.pronoun): "pron pronoun",
    .partOfSpeech(.interjection): "interj",
  ])
}
