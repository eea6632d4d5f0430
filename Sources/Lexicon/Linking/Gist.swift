import Latin

/// What a list's meaning says, reduced to what can be compared with the lexicon's senses.
final class Gist {
  private let text: String
  /// The meanings between the commas, each without its brackets and its "to" or "the".
  private lazy var phrases = Self.phrases(in: text)
  private lazy var words = Self.contentWords(of: text)

  /// Costs nothing until it is compared.
  init(_ meaning: String) {
    text =
      meaning.utf8.count > Self.longestMeaning
      ? String(meaning.prefix(Self.longestMeaning)) : meaning
  }

  /// Zero when nothing is shared. A whole gloss counts for more than a synonym, and that for more
  /// than a word.
  func agreement(with word: Word) -> Int {
    let senses = word.senses
    let (glosses, synonyms) = (senses.flatMap(\.glosses), senses.flatMap(\.synonyms))
    func shared(_ others: [String]) -> Int { phrases.intersection(others.map(Self.phrase)).count }
    let others = Self.contentWords(of: ([word.meaning] + synonyms).joined(separator: " "))
    let sharesWord = words.contains { own in others.contains { Self.areAkin(own, $0) } }
    return 3 * shared(glosses) + 2 * shared(synonyms) + (sharesWord ? 1 : 0)
  }

  /// Whether it opens with the subject of an impersonal verb, in English or German.
  var isImpersonal: Bool {
    ["it", "es"].contains(Spelling.plainWords(in: text).first) || text.contains("impers")
  }

  private static func phrases(in text: String) -> Set<String> {
    let plain = text.utf8.split(
      omittingEmptySubsequences: false, whereSeparator: "()[]".utf8.contains
    )
    .enumerated().filter { $0.offset.isMultiple(of: 2) }.flatMap(\.element)
    let items = plain.split(whereSeparator: ",;/:".utf8.contains)
    return Set(items.map { phrase(String(decoding: $0, as: UTF8.self)) })
  }

  private static func phrase(_ text: String) -> String {
    let words = Spelling.plainWords(in: text)
    let bare = words.drop(while: openers.contains)
    return (bare.isEmpty ? words[...] : bare).joined(separator: " ")
  }

  private static func contentWords(of text: String) -> [String] {
    Spelling.plainWords(in: text).filter { $0.utf8.count > 2 && !fillers.contains($0) }
  }

  /// "Walks" and "walking" are "walk". Shorter words must be the same.
  private static func areAkin(_ a: String, _ b: String) -> Bool {
    let shared = zip(a.utf8, b.utf8).prefix { $0 == $1 }.count
    return a == b || (shared >= 4 && shared >= min(a.utf8.count, b.utf8.count) - 1)
  }

  /// What follows is a remark or an example.
  private static let longestMeaning = 300
  private static let openers: Set<String> = ["to", "a", "an", "the", "i"]
  private static let fillers: Set<String> = [
    "the", "and", "for", "with", "from", "one", "out", "make", "poetic",
  ]
}
