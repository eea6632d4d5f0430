import SQLite
import Study

/// Puts back what a journal noted, and nothing else, so that what has happened since stands.
///
/// It makes ordinary edits, deletions and undone answers, which reach other stores as any do.
struct Reversal {
  private let store: WordStore
  private let journal: Journal

  private var database: Connection { store.database }
  private var change: Int { journal.change }

  /// A term's columns as they were. It takes the change and the term.
  private static let formerTerm =
    "SELECT " + Journal.termColumns.map { former($0, else: $0) }.joined(separator: ", ")
    + " FROM term CROSS JOIN lesson ON lesson.id = term.lesson WHERE term.id = ?2 AND lesson.id <> 0"

  init(of change: Int, in store: WordStore) {
    self.store = store
    journal = Journal(database: store.database, change: change)
  }

  func run() throws {
    try withdrawHistory()
    try restoreDeckNames()
    try restoreTerms()
    try removeAddedTerms()
    try makeRoomForTexts()
    try restoreRows()
  }

  private func withdrawHistory() throws {
    try store.count(answersWhere: added("answer"), [], sign: -1)
    var terms: Set<Term.Key> = []
    for table in ["answer", "restart"] {
      try database.forEachRow(
        "UPDATE \(table) SET undone = 1 WHERE \(try added(table)) AND NOT undone RETURNING term"
      ) { terms.insert($0.termKey(0)) }
    }
    try store.replay(terms)
  }

  private func restoreDeckNames() throws {
    let decks = try database.all(
      "SELECT key, value FROM former_value WHERE change = ? AND kind = 'deck' AND value NOT NULL",
      [change]
    ) { (Deck.Key(rawValue: $0.int(0)), $0.string(1)) }
    for (deck, wanted) in decks {
      var (name, count) = (wanted, 1)
      while let other = try store.deck(named: name), other.key != deck {
        count += 1
        name = "\(wanted) (\(count))"
      }
      try store.deck(deck) == nil ? store.revive(deck, as: name) : store.rename(deck, to: name)
    }
  }

  private func restoreTerms() throws {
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
    let homes = terms.map {
      (
        key: $0.key,
        deck: $0.wasHidden == false && live.contains($0.formerDeck) ? $0.formerDeck : $0.deck
      )
    }
    try store.changeTerms(homes, in: \.deck) { term, writer in
      let former = try database.one(Self.formerTerm, [change, term.key], Term.init)
      if let former, try former != store.term(term.key) { try writer.update(former) }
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

  /// A deck that the change made goes too, unless other terms have come into it.
  private func removeAddedTerms() throws {
    let decks = try database.all(
      """
      SELECT id FROM deck WHERE \(try added("deck")) AND NOT EXISTS (
        SELECT 1 FROM lesson CROSS JOIN term ON term.lesson = lesson.id
        WHERE lesson.deck = deck.id AND NOT (\(try added("term"))))
      """
    ) { Deck.Key(rawValue: $0.int(0)) }
    for deck in decks {
      try Outbox(store: store, tables: []).releaseID(of: deck)
      try store.delete(deck)
    }
    let terms = try database.all(
      "SELECT id, deck FROM term WHERE \(try added("term")) AND lesson <> 0"
    ) { (key: $0.termKey(0), deck: Deck.Key(rawValue: $0.int(1))) }
    try store.changeTerms(terms, in: \.deck) { try $1.delete($0.key) }
  }

  private func makeRoomForTexts() throws {
    let texts = try database.all(
      """
      SELECT value ->> 0, value ->> 1 FROM former_value
      WHERE change = ? AND kind = 'kept_text' AND value NOT NULL
      """, [change]
    ) { ($0.string(0), $0.string(1)) }
    for (title, body) in texts { try store.makeRoom(forTextTitled: title, body: body) }
  }

  private func restoreRows() throws {
    for table in Journal.smallTables {
      let (all, key) = try journal.columns(of: table)
      func unpacking(_ array: String, count: Int) -> String {
        "SELECT " + (0..<count).map { "\(array) ->> \($0)" }.joined(separator: ", ")
          + " FROM former_value WHERE change = ? AND kind = ? AND \(array) NOT NULL"
      }
      for sql in [
        "DELETE FROM \(table) WHERE (\(key.joined(separator: ","))) IN (\(unpacking("key", count: key.count)))",
        "INSERT INTO \(table) \(unpacking("value", count: all.count))",
      ] {
        try database.execute(sql, [change, table])
      }
    }
  }

  /// The condition that a row of a table was added by the change.
  private func added(_ table: String) throws -> String {
    try database.one(
      "SELECT above, through FROM added_range WHERE change = ? AND kind = ?", [change, table]
    ) { "\(table).id > \($0.int(0)) AND \(table).id <= \($0.int(1))" } ?? "false"
  }

  /// What a field of `term` was before the change `?1`, if that changed it.
  private static func former(_ field: String, else present: String) -> String {
    """
    (SELECT value FROM former_value WHERE change = ?1 AND kind = 'term' AND key = +term.id
      AND field = '\(field)' UNION ALL SELECT \(present) LIMIT 1)
    """
  }
}
