import SQLite
import Study

extension WordStore {
  /// Gives the Latin of the terms that link to no word, among the next `count` keys from `start`.
  /// Returns the key to go on from, or nil at the end.
  package func forEachUnlinkedTerm(
    from start: Int, count: Int, _ body: (Term.Key, String) throws -> Void
  ) throws -> Int? {
    try database.forEachRow(
      "SELECT id, latin FROM term WHERE id >= ? AND id < ? AND +word IS NULL AND lesson <> 0",
      [start, start + count]
    ) { try body($0.termKey(0), $0.string(1)) }
    return try database.one("SELECT id FROM term WHERE id >= ? ORDER BY id", [start + count]) {
      $0.int(0)
    }
  }
}
