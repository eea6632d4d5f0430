/// Finds, among many entries, the few that some written words could be forms of, so that only
/// those need to be read.
package struct RootIndex<Item> {
  private let words: [WrittenWord]
  /// Found with the first entry, since a store may have none to add.
  private lazy var wanted = Set(words.flatMap(Root.all(of:)))
  private var items: [Item] = []
  private var places: [Root: [Int]] = [:]

  package init(for words: [WrittenWord]) { self.words = words }

  /// Makes and keeps the item, if a word could be a form of its entry.
  package mutating func add(entry: String, _ item: () throws -> Item?) rethrows {
    let roots = Root.all(in: entry, among: wanted)
    guard !roots.isEmpty, let item = try item() else { return }
    for root in roots { places[root, default: []].append(items.count) }
    items.append(item)
  }

  /// In the order in which they were added.
  package func items(for word: WrittenWord) -> [Item] {
    guard !items.isEmpty else { return [] }
    return Set(Root.all(of: word).flatMap { places[$0] ?? [] }).sorted().map { items[$0] }
  }
}
