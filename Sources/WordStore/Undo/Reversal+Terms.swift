import SQLite
import Study

extension Reversal {
  /// A term's columns as they were. It takes the change and the term.
  private static let formerTerm =
    "SELECT " + Journal.termColumns.map { former($0, else: $0) }.joined(separator: ", ")
    + " FROM term CROSS JOIN lesson ON lesson.id = term.lesson WHERE term.id = ?2 AND lesson.id <> 0"

  func restoreTerms() throws {
    let terms = try database.all(
      """
      SELECT id, deck, \(Self.former("term.deck", else: "term.deck")),
        \(Self.former("hidden", else: "NULL")) FROM term
      WHERE id IN (SELECT key FROM former_value WHERE change = ?1 AND kind = 'term')
      """, [change]
    ) { row in
      (
        key: row.termKey(0), deck: Deck.Key(rawValue: row.int(1)),
        formerDeck: Deck.Key(rawValue: row.int(2)), wasHidden: row.optionalInt(3).map { $0 == 1 }
      )
    }
    let live = Set(try store.decks().map(\.key))
    let returning = terms.filter { $0.wasHidden == false && live.contains($0.formerDeck) }
    try store.changeTerms(returning.filter { $0.deck != $0.formerDeck }, in: \.deck) {
      try $1.delete($0.key)
    }
    try store.changeTerms(returning, in: \.formerDeck) { try $1.revive($0.key) }
    try store.changeTerms(terms.compactMap { try store.term($0.key) }, in: \.deck) { term, writer in
      let former = try database.one(Self.formerTerm, [change, term.key], Term.init)
      if let former, former != term { try writer.update(former) }
    }
    let leaving = terms.filter { $0.wasHidden == true }
    try store.changeTerms(leaving, in: \.deck) { try $1.delete($0.key) }
    for term in leaving {
      try database.execute("UPDATE term SET deck = ? WHERE id = ?", [term.formerDeck, term.key])
    }
    try database.execute(
      """
      UPDATE term SET position = former.value FROM former_value AS former
      WHERE change = ? AND kind = 'term' AND field = 'term.position' AND term.id = former.key
      """, [change])
  }

  /// A term stays if another machine made it too. A deck that the change made goes, unless it holds
  /// such terms or others have come into it.
  func removeAddedTerms() throws {
    let isOwn = "\(try added("term")) AND term.id NOT IN (SELECT term FROM twin)"
    let decks = try database.all(
      """
      SELECT id FROM deck WHERE \(try added("deck")) AND NOT EXISTS (
        SELECT 1 FROM lesson CROSS JOIN term ON term.lesson = lesson.id
        WHERE lesson.deck = deck.id AND NOT (\(isOwn)))
      """
    ) { Deck.Key(rawValue: $0.int(0)) }
    for deck in decks { try store.delete(deck) }
    let terms = try database.all(
      "SELECT id, deck FROM term WHERE \(isOwn) AND lesson <> 0"
    ) { (key: $0.termKey(0), deck: Deck.Key(rawValue: $0.int(1))) }
    try store.changeTerms(terms, in: \.deck) { try $1.delete($0.key) }
  }

  /// What a field of `term` was before the change `?1`, if that changed it.
  private static func former(_ field: String, else present: String) -> String {
    """
    (SELECT value FROM former_value WHERE change = ?1 AND kind = 'term' AND key = +term.id
      AND field = '\(field)' UNION ALL SELECT \(present) LIMIT 1)
    """
  }
}
