import SQLite
import Study

/// How far a search has come through a deck's alphabet.
package struct SearchCursor: Sendable {
  fileprivate let text: String

  package static let start = SearchCursor(text: "")
}

extension WordStore {
  /// Searches the next `length` terms or so in alphabetical order.
  ///
  /// - Returns: Where to go on, or nil at the end of the deck.
  package func search(
    _ deck: Deck.Key, for query: Query, from cursor: SearchCursor, length: Int,
    found: (Term.Key, Query.Fit) -> Void
  ) throws -> SearchCursor? {
    let next = try database.one(
      """
      SELECT folded FROM spelling WHERE deck = ? AND folded > ? ORDER BY folded LIMIT 1 OFFSET ?
      """, [deck, cursor.text, length]
    ) { SearchCursor(text: $0.string(0)) }
    try database.forEachRow(
      """
      SELECT term, folded FROM spelling WHERE deck = ? AND folded >= ? AND folded < ?
      AND \(query.condition) ORDER BY folded
      """, [deck, cursor.text, next?.text ?? Initial.end] + query.patterns
    ) { row in found(row.termKey(0), row.withBytes(1, query.fit)) }
    return next
  }

  /// Up to `limit` terms of a deck whose Latin starts with the query's first word.
  package func terms(in deck: Deck.Key, startingWith query: Query, limit: Int) throws -> [Term] {
    try database.all(
      "SELECT term FROM spelling WHERE deck = ?1 AND folded > ?2 AND folded < ?2 || '0' LIMIT ?3",
      [deck, query.words[0], limit]
    ) { $0.termKey(0) }.compactMap(term)
  }

  /// Up to `limit` terms of a deck that hold every word of the query, the first as a whole word.
  package func terms(in deck: Deck.Key, holding query: Query, limit: Int) throws -> [Term] {
    var keys: [Term.Key] = []
    try database.scan(
      """
      SELECT term, folded FROM spelling WHERE deck = ?
      AND \(query.condition)
      """, [deck] + query.patterns
    ) { row in
      if [.headword, .wholeWord].contains(row.withBytes(1, query.fit)) {
        keys.append(row.termKey(0))
      }
      return keys.count < limit
    }
    return try keys.compactMap(term)
  }
}
