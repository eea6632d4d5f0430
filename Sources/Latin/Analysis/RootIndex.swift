/// Finds, among many entries, the few that some written words could be forms of, so that only
/// those need to be read.
///
/// An ending changes at most the last letters of a headword or a part. What is left, its root,
/// begins every form that is made from it.
package struct RootIndex<Item> {
  /// Up to eight letters, a byte each.
  private typealias Root = UInt64

  /// As long as the longest ending of an entry's word: the *isse* of *amāvisse*.
  private static var longestEnding: Int { 4 }
  private static var shortestRoot: Int { 2 }

  private let wanted: Set<Root>
  private var items: [Item] = []
  private var places: [Root: [Int]] = [:]
  private var folded: [UInt8] = []

  package init(for words: [WrittenWord]) { wanted = Set(words.flatMap(Self.beginnings)) }

  /// Makes and keeps the item, if a word could be a form of its entry.
  package mutating func add(entry: String, _ item: () throws -> Item?) rethrows {
    folded.removeAll(keepingCapacity: true)
    Spelling.appendFolded(entry + " ", to: &folded)
    var roots: [Root] = []
    var start = 0
    for end in folded.indices where !(UInt8(ascii: "a")...UInt8(ascii: "z")).contains(folded[end]) {
      defer { start = end + 1 }
      // A single letter after the headword is a gender.
      guard end - start > (start == 0 ? 0 : 1), start < 2 || folded[start - 1] != UInt8(ascii: "-")
      else { continue }
      let length = max(min(end - start, Self.shortestRoot), end - start - Self.longestEnding)
      let root = Self.root(folded[start..<start + length])
      if wanted.contains(root) { roots.append(root) }
    }
    guard !roots.isEmpty, let item = try item() else { return }
    for root in roots { places[root, default: []].append(items.count) }
    items.append(item)
  }

  /// In the order in which they were added.
  package func items(for word: WrittenWord) -> [Item] {
    guard !items.isEmpty else { return [] }
    return Set(Self.beginnings(of: word).flatMap { places[$0] ?? [] }).sorted().map { items[$0] }
  }

  private static func beginnings(of word: WrittenWord) -> [Root] {
    word.candidates.flatMap { candidate in
      let letters = Array(candidate.key.utf8.prefix(MemoryLayout<Root>.size))
      return letters.indices.map { root(letters[...$0]) }
    }
  }

  private static func root(_ letters: ArraySlice<UInt8>) -> Root {
    letters.prefix(MemoryLayout<Root>.size).reduce(0) { $0 << 8 | Root($1) }
  }
}
