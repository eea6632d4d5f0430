import SQLite
import Study

extension WordStore {
  /// The tags in use in a deck, in alphabetical order. Like a filter, it takes no note of case.
  package func tags(in deck: Deck.Key) throws -> [String] {
    let lists = try database.all(
      "SELECT DISTINCT tags FROM term WHERE deck = ? AND tags IS NOT NULL AND lesson <> 0", [deck]
    ) { $0.string(0).split(separator: "\n").map(String.init) }
    return Dictionary(lists.joined().map { ($0.lowercased(), $0) }, uniquingKeysWith: min)
      .sorted { $0.key < $1.key }.map(\.value)
  }
}
