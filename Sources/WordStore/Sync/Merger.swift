import SQLite
import Study

/// Merges one parcel into the store, inside a transaction that records no changes.
struct Merger {
  let store: WordStore
  let tables: [SyncedTable]
  var tally = SyncTally()
  /// The live terms that are new or have changed, and so may have come to share a position.
  var placed: [Int] = []
  /// The rows that the parcel's permanent ids stand for.
  var termKeys: [String: Int] = [:]
  var deckKeys: [String: Int] = [:]

  var database: Connection { store.database }

  mutating func merge(_ parcel: Parcel) throws {
    let known = [Entity.deck.table, Entity.term.table, Twins.table] + tables.map(\.name)
    guard parcel.tables.keys.allSatisfy(known.contains) else { throw Parcel.Malformed() }
    for deck in try Entity.deck.states(in: parcel) { try merge(deck: deck) }
    try merge(terms: Entity.term.states(in: parcel))
    let lastAnswer = try database.int("SELECT max(id) FROM answer")
    var toReplay: Set<Term.Key> = []
    for table in tables {
      for row in try parcel.rows(of: table.name, width: table.parcelColumns.count) {
        let term = try merge(row, into: table, countedUpTo: lastAnswer)
        if table.isLog, let term { toReplay.insert(Term.Key(rawValue: term)) }
      }
    }
    try store.count(answersWhere: "answer.id > ?", [lastAnswer], sign: 1)
    try store.replay(toReplay)
  }

  /// Stamps the fields of a row in which another machine has won. Their values are the caller's.
  func overtake(_ old: Entity.State, by new: Entity.State, of key: Int, in entity: Entity) throws {
    let won = entity.fields.indices.filter { old.registers[$0] != new.registers[$0] }
    for index in won where old.registers[index].stamp != new.registers[index].stamp {
      try store.setStamp(
        new.registers[index].stamp, of: entity.fields[index].name, in: entity.name(of: key))
    }
    try store.keepFromUndo(won.map { entity.fields[$0] }, of: key, in: entity)
  }

  /// Leaves it to `settleDecks` to show what was agreed.
  private mutating func merge(deck theirs: Entity.State) throws {
    try database.execute(
      "INSERT OR IGNORE INTO deck (uid, name, hidden_name, agreed_deleted) VALUES (?1, char(10) || ?1, '', 0)",
      [theirs.id])
    let key = try database.int("SELECT id FROM deck WHERE uid = ?", [theirs.id])
    deckKeys[theirs.id] = key
    guard let ours = try store.state(of: key, in: .deck) else { throw Parcel.Malformed() }
    let merged = Entity.State(
      id: ours.id, registers: zip(ours.registers, theirs.registers).map { max($0, $1) })
    guard merged.registers != ours.registers else { return }
    try database.execute(
      "UPDATE deck SET agreed_name = ?, agreed_deleted = ? WHERE id = ?",
      merged.registers.map { $0.values[0] } + [Value.integer(key)])
    try overtake(ours, by: merged, of: key, in: .deck)
    tally.count(Entity.deck.table)
  }

  /// Returns the row's term, if it has one and the row was news.
  private mutating func merge(_ row: [Value], into table: SyncedTable, countedUpTo lastAnswer: Int)
    throws -> Int?
  {
    var row = row
    for (index, column) in table.parcelColumns.enumerated()
    where column == "term" || column == "deck" {
      guard let id = row[index].string else { continue }
      guard let key = column == "term" ? termKeys[id] : deckKeys[id] else {
        throw Parcel.Malformed()
      }
      row[index] = .integer(key)
    }
    let (key, theirs) = (Array(row[..<table.key.count]), Register(cells: row[table.key.count...]))
    let ours = try store.register(of: key, in: table)
    let isCounted = table.name == "answer" && ours.values[0] == .integer(1)
    let identity = table.key.map { "\(table.name).\($0) = ?" }.joined(separator: " AND ")
    if isCounted { try store.forgetChange(thatAddedAnswerWhere: identity, key) }
    guard theirs > ours else { return nil }
    if !table.isLog {
      let name = try store.name(of: key, in: table)
      if theirs.stamp != ours.stamp { try store.setStamp(theirs.stamp, of: "", in: name) }
      try store.keepFromUndo(name)
    }
    guard theirs.values != ours.values else { return nil }

    func count(sign: Int) throws {
      guard isCounted else { return }
      try store.count(
        answersWhere: identity + " AND answer.id <= ?", key + [Value.integer(lastAnswer)],
        sign: sign)
    }
    try count(sign: -1)
    if theirs.values[0] == .integer(1) {
      try database.execute(table.upsert, key + Array(theirs.values.dropFirst()))
    } else if !table.isLog {
      try database.execute(table.delete, key)
    }
    try count(sign: 1)
    tally.count(table.name)
    return table.key.firstIndex(of: "term").flatMap { key[$0].int }
  }
}
