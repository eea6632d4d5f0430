/// What is left of a headword or a part when an ending has changed all that it can. It begins every
/// form that is made from it.
struct Root: Hashable {
  /// As long as the longest ending of an entry's word: the *isse* of *amāvisse*.
  private static let longestEnding = 4
  private static let shortest = 2
  private static let longest = MemoryLayout<UInt64>.size

  /// A byte for each folded letter.
  private var letters: UInt64 = 0

  /// The roots of an entry's words that are among the wanted ones.
  static func all(in entry: String, among wanted: Set<Root>) -> [Root] {
    let folded = Spelling.folded(entry)
    let text = folded.utf8.span
    var roots: [Root] = []
    var start = 0
    for end in 0...text.count where end == text.count || !text[end].isFoldedLetter {
      defer { start = end + 1 }
      // A single letter after the headword is a gender.
      guard end - start > (start == 0 ? 0 : 1), start < 2 || text[start - 1] != UInt8(ascii: "-")
      else { continue }
      let length = max(min(end - start, shortest), end - start - longestEnding)
      var root = Root()
      for index in start..<start + min(length, longest) { root.append(text[index]) }
      if wanted.contains(root) { roots.append(root) }
    }
    return roots
  }

  /// Each root that a written word may have.
  static func all(of word: WrittenWord) -> [Root] {
    var roots: [Root] = []
    for candidate in word.candidates {
      var root = Root()
      for letter in candidate.key.utf8.prefix(longest) {
        root.append(letter)
        roots.append(root)
      }
    }
    return roots
  }

  private mutating func append(_ letter: UInt8) { letters = letters << 8 | UInt64(letter) }
}
