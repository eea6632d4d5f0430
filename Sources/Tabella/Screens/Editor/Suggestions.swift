import Lexicon

/// The words of the lexicon that what has been typed may be, and the one on offer.
struct Suggestions {
  /// More would take longer to step through than to type another letter.
  private static let most = 9

  private var words: [Word] = []
  private var taken: Int?

  init() {}

  init(for typed: String, in lexicon: Lexicon) {
    words = lexicon.completions(of: typed, limit: Self.most)
  }

  /// The word that `take()` would give.
  var next: Word? {
    guard let taken else { return words.first }
    return words.count > 1 ? words[(taken + 1) % words.count] : nil
  }

  mutating func take() -> Word? {
    guard let next else { return nil }
    taken = words.firstIndex(of: next)
    return next
  }
}
