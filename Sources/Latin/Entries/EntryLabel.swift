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

  private static let byWord: [String: EntryLabel] = {
    let labels: [(String, EntryLabel)] = [
      ("m masc masculine", .gender([.masculine], isPlural: false)),
      ("f fem feminine", .gender([.feminine], isPlural: false)),
      ("n nt neut", .gender([.neuter], isPlural: false)),
      ("c mf", .gender([.masculine, .feminine], isPlural: false)),
      ("mpl", .gender([.masculine], isPlural: true)),
      ("fpl", .gender([.feminine], isPlural: true)),
      ("npl", .gender([.neuter], isPlural: true)),
      ("pl plur plural", .plural),
      ("gen genitive", .genitive),
      ("indecl indekl indeclinable", .indeclinable),
      ("or oder and", .or),
      ("abl acc akk subj konj inf with", .governedCase),
      ("sg sing dep irr irreg impers intr tr defect enclitic decl", .remark),
      ("adv adverb", .partOfSpeech(.adverb)),
      ("adj adjective", .partOfSpeech(.adjective)),
      ("prep preposition", .partOfSpeech(.preposition)),
      ("conjunction", .partOfSpeech(.conjunction)),
      ("conj", .remark),
      ("pron pronoun", .partOfSpeech(.pronoun)),
      ("interj", .partOfSpeech(.interjection)),
    ]
    let pairs = labels.flatMap { words, label in
      words.split(separator: " ").map { (String($0), label) }
    }
    return Dictionary(pairs) { first, _ in first }
  }()
}
