import SQLite
import Study

/// A lesson of a deck, with its size. The lesson is nil for the terms that have none.
package struct LessonSummary: Equatable, Sendable {
  let key: Int
  package let lesson: Lesson?
  package let termCount: Int
}

extension WordStore {
  /// Every deck, by name.
  package func decks() throws -> [Deck] {
    try decks(where: "true ORDER BY name COLLATE NOCASE", [])
  }

  package func deck(_ key: Deck.Key) throws -> Deck? {
    try decks(where: "id = ?", [key]).first
  }

  /// The deck of exactly this name.
  package func deck(named name: String) throws -> Deck? {
    try decks(where: "name = ?", [name]).first
  }

  /// The deck gets the permanent id that it has in another store, unless one here has that.
  package func createDeck(named name: String, id: String? = nil) throws -> Deck {
    var (id, count) = (id ?? "1:\(name)", 0)
    while try database.int("SELECT 1 FROM deck WHERE uid = ?", [id]) == 1 {
      count += 1
      id = "\(count):\(name)"
    }
    try database.execute("INSERT INTO deck (name, uid) VALUES (?, ?)", [name, id])
    return Deck(key: Deck.Key(rawValue: database.lastInsertedRowID), name: name, termCount: 0)
  }

  /// The permanent id, by which sync knows a deck under any name.
  package func id(of deck: Deck.Key) throws -> String? {
    try database.one("SELECT uid FROM deck WHERE id = ?", [deck]) { $0.string(0) }
  }

  package func rename(_ deck: Deck.Key, to name: String) throws {
    try database.execute("UPDATE deck SET name = ? WHERE id = ?", [name, deck])
  }

  /// The lessons of a deck in natural order.
  package func lessons(in deck: Deck.Key) throws -> [LessonSummary] {
    try database.all(
      "SELECT id, name, size FROM lesson WHERE deck = ? ORDER BY sort_key, id", [deck]
    ) { LessonSummary(key: $0.int(0), lesson: $0.lesson(1), termCount: $0.int(2)) }
  }

  private func decks(where condition: String, _ arguments: [any Bindable]) throws -> [Deck] {
    try database.all(
      """
      SELECT id, name, (SELECT total(size) FROM initial_total WHERE deck = deck.id)
      FROM deck WHERE \(Deck.isLive) AND \(condition)
      """, arguments
    ) { Deck(key: Deck.Key(rawValue: $0.int(0)), name: $0.string(1), termCount: $0.int(2)) }
  }
}
