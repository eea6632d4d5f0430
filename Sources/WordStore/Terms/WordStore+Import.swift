import SQLite
import Study

/// The terms of a deck that came from one file.
package struct StoredList: Equatable, Sendable {
  package let deck: String
  package let file: String
}

extension WordStore {
  /// The lists of about `size` terms that hold more than half of a sample of Latin entries.
  package func lists(ofAbout size: Int, holding sample: [String]) throws -> [StoredList] {
    let places = repeatElement("?", count: sample.count).joined(separator: ",")
    return try database.all(
      """
      SELECT deck.name, file FROM term CROSS JOIN deck ON deck.id = term.deck
      WHERE file IS NOT NULL AND lesson <> 0 GROUP BY deck.id, file
      HAVING 2 * total(latin IN (\(places))) > ? AND count(*) BETWEEN ? AND ?
      """, sample + [sample.count, size / 2, size * 2]
    ) { StoredList(deck: $0.string(0), file: $0.string(1)) }
  }
}
