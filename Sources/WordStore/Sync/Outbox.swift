import SQLite
import Study

/// The rows that other machines have yet to hear of.
struct Outbox {
  struct Entry {
    let row: RowName
    let version: Int
  }

  /// Every machine has the bundled terms from its own program, so they travel only once changed.
  private static let isBundled =
    "\(Entity.State.hasBundledID) AND deck IS (SELECT id FROM deck WHERE uid = '1:Core')"

  let store: WordStore
  let tables: [SyncedTable]

  private var database: Connection { store.database }
  /// The tables whose new rows are known by their ids.
  private var growing: [String] { ["deck", "term", "change"] + tables.filter(\.isLog).map(\.name) }

  /// Lists the rows that were added since the last time.
  func noteNewRows() throws {
    let (deck, term) = (try store.syncMark(of: "deck"), try store.syncMark(of: "term"))
    try stampEarlierChanges(of: .deck, after: deck)
    try stampEarlierChanges(of: .term, after: term)
    try list("0, 'deck', id FROM deck WHERE id > ?", [deck])
    try list("id, 'term', id FROM term WHERE id > ? AND NOT (\(Self.isBundled))", [term])
    try list("term, kind, key FROM register WHERE term > ?", [term])
    for log in tables where log.isLog {
      try list(
        "\(log.nameOf("row")) FROM \(log.name) AS row WHERE id > ?", [store.syncMark(of: log.name)])
    }
    try passOverNewRows()
  }

  /// Moves the marks past the rows that were added since, and lists none of them.
  func passOverNewRows() throws {
    for table in growing {
      let last = try database.int("SELECT max(id) FROM \(table)")
      if try last != store.syncMark(of: table) {
        try store.set(.syncMark(of: table), to: String(last))
      }
    }
  }

  func listEverything() throws {
    try list("0, 'deck', id FROM deck WHERE id > 0")
    try list(
      "id, 'term', id FROM term WHERE NOT (\(Self.isBundled)) AND uid NOT IN (SELECT uid FROM twin)"
    )
    try list("term, kind, key FROM register WHERE true")
    try list("term, 'term', term FROM twin WHERE true")
    for table in tables { try list("\(table.nameOf("row")) FROM \(table.name) AS row WHERE true") }
  }

  func list(term: Int) throws {
    try list("?1, 'term', ?1 WHERE true", [term])
  }

  /// Lists a term with all that belongs to it.
  func listWhole(_ term: Int) throws {
    try list(term: term)
    try list("term, kind, key FROM register WHERE term = ?", [term])
    for table in tables where table.owner != nil {
      try list("\(table.nameOf("row")) FROM \(table.name) AS row WHERE term = ?", [term])
    }
  }

  /// Entries come term by term, so that a word's history is seldom split between parcels.
  func entries(where condition: String, _ arguments: [any Bindable] = [], limit: Int = -1) throws
    -> [Entry]
  {
    try database.all(
      "SELECT * FROM unsent WHERE \(condition) ORDER BY term, kind, key LIMIT \(limit)", arguments
    ) {
      Entry(
        row: RowName(term: $0.int(0), kind: $0.string(1), key: $0.values[2]), version: $0.int(3))
    }
  }

  /// A row that has changed again since its entry was read stays listed.
  func remove(_ entries: [Entry]) throws {
    for entry in entries {
      try database.execute(
        "DELETE FROM unsent WHERE \(RowName.condition) AND version = ?",
        entry.row.arguments + [entry.version])
    }
  }

  private func list(_ selection: String, _ arguments: [any Bindable] = []) throws {
    try database.execute(
      "INSERT INTO unsent (term, kind, key) SELECT \(selection) ON CONFLICT DO UPDATE SET version = version + 1",
      arguments)
  }

  /// A row of format 1, or from an export, may hold changes that no trigger saw.
  private func stampEarlierChanges(of entity: Entity, after mark: Int) throws {
    for field in entity.fields {
      guard let condition = field.isEditable ? "listed_latin IS NOT NULL" : field.wasChanged else {
        continue
      }
      try database.execute(
        """
        INSERT OR IGNORE INTO register
        SELECT \(entity.owner ?? "0"), ?, id, ?, ? FROM \(entity.table) WHERE id > ? AND \(condition)
        """, [entity.table, field.name, field.isEditable ? Entity.editRank : 1, mark])
    }
  }
}

extension WordStore {
  /// The last id that a table had when a sync last looked at it. No machine knows of a later row.
  func syncMark(of table: String) throws -> Int {
    try value(of: .syncMark(of: table)).flatMap { Int($0) } ?? 0
  }
}

extension WordStore.Property {
  fileprivate static func syncMark(of table: String) -> Self { Self("sync.noted.\(table)") }
}
