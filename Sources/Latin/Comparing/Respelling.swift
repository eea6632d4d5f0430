/// The change that makes one spelling of a word into another: *ann-* into *adn-*.
struct Respelling: Sendable {
  private let old: String
  private let new: LatinWord

  /// Nil if the two differ only in macrons, or in *j* and *v*.
  init?(from usual: LatinWord, to written: LatinWord) {
    guard usual.key != written.key else { return nil }
    let start = usual.sharedLength(with: written)
    let shared = zip(usual.key.reversed(), written.key.reversed()).prefix { $0 == $1 }.count
    let end = min(shared, min(usual.count, written.count) - start)
    old = usual.dropLast(end).key
    new = usual.prefix(start) + written.dropLast(end).text.dropFirst(start).lowercased()
  }

  func callAsFunction(_ word: LatinWord) -> LatinWord {
    word.key.hasPrefix(old) ? new + String(word.text.dropFirst(old.count)) : word
  }
}
