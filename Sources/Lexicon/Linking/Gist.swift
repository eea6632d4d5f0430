import Latin

/// What a list's meaning says, reduced to what can be compared with the lexicon's senses.
struct Gist {
  /// The meanings between the commas, each without its brackets and its "to" or "the".
  private let phrases: Set<String>
  private let words: Set<Substring>

  init(_ meaning: String) {
    let text = meaning.prefix(Self.longestMeaning).lowercased()
    let plain = text.split(omittingEmptySubsequences: false) { "()[]".contains($0) }
      .enumerated().filter { $0.offset.isMultiple(of: 2) }.map(\.element).joined()
    phrases = Set(plain.split { ",;/:".contains($0) }.map(Self.phrase))
    words = Self.contentWords(of: text)
  }

  /// Zero when nothing is shared. A whole gloss counts for more than a synonym, and that for more
  /// than a word.
  func agreement(with word: Word) -> Int {
    let senses = word.senses
    let (glosses, synonyms) = (senses.flatMap(\.glosses), senses.flatMap(\.synonyms))
    func shared(_ others: [String]) -> Int {
      phrases.intersection(others.map { Self.phrase($0.lowercased()[...]) }).count
    }
    let others = Self.contentWords(
      of: ([word.meaning] + synonyms).joined(separator: " ").lowercased())
    let sharesWord = words.contains { own in others.contains { Self.areAkin(own, $0) } }
    return 3 * shared(glosses) + 2 * shared(synonyms) + (sharesWord ? 1 : 0)
  }

  private static func phrase(_ text: Substring) -> String {
    let words = text.split { !$0.isLetter }
    let bare = words.drop(while: openers.contains)
    return (bare.isEmpty ? words[...] : bare).joined(separator: " ")
  }

  private static func contentWords(of text: String) -> Set<Substring> {
    Set(text.split { !$0.isLetter }.filter { $0.count > 2 }).subtracting(fillers)
  }

  /// "Walks" and "walking" are "walk". Shorter words must be the same.
  private static func areAkin(_ a: Substring, _ b: Substring) -> Bool {
    let shared = zip(a.utf8, b.utf8).prefix { $0 == $1 }.count
    return a == b || (shared >= 4 && shared >= min(a.utf8.count, b.utf8.count) - 1)
  }

  /// What follows is a remark or an example.
  private static let longestMeaning = 300
  private static let openers: Set<Substring> = ["to", "a", "an", "the", "i"]
  private static let fillers: Set<Substring> = [
    "the", "and", "for", "with", "from", "one", "out", "make", "poetic",
  ]
}
