import SQLite
import Study

/// Puts back what a journal noted, and nothing else, so that what has happened since stands.
///
/// Once a sync has met the change, that makes ordinary edits, deletions and undone answers, which
/// reach other stores as any do. Until then it leaves nothing that could beat what they have.
struct Reversal {
  let store: WordStore
  private let journal: Journal
  private let isSynced: Bool

  var database: Connection { store.database }
  var change: Int { journal.change }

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
  func added(_ table: String) throws -> String {
    try database.one(
      "SELECT above, through FROM added_range WHERE change = ? AND kind = ?", [change, table]
    ) { "\(table).id > \($0.int(0)) AND \(table).id <= \($0.int(1))" } ?? "false"
  }
}
