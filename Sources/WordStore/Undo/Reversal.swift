import SQLite
import Study

/// Puts back what a journal noted, and nothing else, so that what has happened since stands.
///
/// Once a sync has met the change, that makes ordinary edits, deletions and undone answers, which
/// reach other stores as any do. Until then it leaves nothing that could beat what they have.
struct Reversal {
  private let store: WordStore
  private let journal: Journal
  private let isSynced: Bool

  private var database: Connection { store.database }
  private var change: Int { journal.change }

  /// A term's columns as they were. It takes the change and the term.
  private static let formerTerm =
    "SELECT " + Journal.termColumns.map { former($0, else: $0) }.joined(separator: ", ")
    + " FROM term CROSS JOIN lesson ON lesson.id = term.lesson WHERE term.id = ?2 AND lesson.id <> 0"

  init(of change: Int, in store: WordStore) throws {
    self.store = store
    isSynced = try change <= store.syncMark(of: "change")
    journal = Journal(database: store.database, change: change)
  }

  func run() throws {
    try withdrawHistory()
    try restoreDecks()
    try restoreTerms()
    try removeAddedTerms()
    try makeRoomForTexts()
    for table in Journal.smallTables { try restoreRows(of: table) }
    if !isSynced { try coverTracks() }
  }

  private func withdrawHistory() throws {
    try store.count(answersWhere: added("answer"), [], sign: -1)
    var terms: Set<Term.Key> = []
    for log in Journal.logs {
      let withdrawal = isSynced ? "UPDATE \(log) SET undone = 1" : "DELETE FROM \(log)"
      try database.forEachRow("\(withdrawal) WHERE \(try added(log)) AND NOT undone RETURNING term")
      {
        terms.insert($0.termKey(0))
      }
    }
    try store.replay(terms)
  }

  /// A deck comes back only if it was this change that deleted it.
  private func restoreDecks() throws {
    let noted = "FROM former_value WHERE change = ?1 AND kind = 'deck' AND key = +deck.id"
    let decks = try database.all(
      """
      SELECT id, coalesce((SELECT value \(noted) AND field = 'name'), hidden_name, name) FROM deck
      WHERE EXISTS (SELECT 1 \(noted) AND (field = 'deleted' OR \(Deck.isLive)))
      """, [change]
    ) { (Deck.Key(rawValue: $0.int(0)), $0.string(1)) }
    for (deck, wanted) in decks {
      let name = try wanted.numbered { try store.deck(named: $0)?.key ?? deck != deck }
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

  /// A term stays if another machine made it too. A deck that the change made goes, unless it holds
  /// such terms or others have come into it.
  private func removeAddedTerms() throws {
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

  private func makeRoomForTexts() throws {
    let texts = try database.all(
      """
      SELECT value ->> 0, value ->> 1 FROM former_value
      WHERE change = ? AND kind = 'kept_text' AND value NOT NULL
      """, [change]
    ) { ($0.string(0), $0.string(1)) }
    for (title, body) in texts { try store.makeRoom(forTextTitled: title, body: body) }
  }

  private func restoreRows(of table: String) throws {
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

  /// Another machine may have of its own what the change brought, as when that was its export.
  private func coverTracks() throws {
    // A deck may not be back quite as it was, so its stamps stand.
    try database.execute(
      "DELETE FROM former_value WHERE change = ? AND kind = ? AND key ->> 1 = 'deck'",
      [change, Journal.stamps])
    try restoreRows(of: Journal.stamps)
    try database.execute(
      "REPLACE INTO register SELECT id, 'term', id, 'place', ? FROM term WHERE \(try added("term"))",
      [Register.weakest])
    // The next deck of its name gets the id, and so is one with those that other machines make.
    try database.execute(
      """
      UPDATE deck SET uid = hex(randomblob(8)) || uid, name = char(10) || hex(randomblob(8))
      WHERE \(try added("deck")) AND NOT (\(Deck.isLive))
      """)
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
