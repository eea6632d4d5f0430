import SQLite

/// A table each of whose rows is one register. A row that was deleted is one too.
///
/// Its key must mean the same on every machine. Columns named `term` and `deck` travel as
/// permanent ids.
struct SyncedTable {
  /// To sync a new table, name it here.
  private static let names = [
    "setting", "course", "plan", "deleted_term", "known_word", "known_link", "accepted_answer",
    "kept_text", "corrected_reading", "term_revision",
  ]
  /// The logs, with what tells their rows apart. A row's only change is to be undone, so that
  /// serves as its stamp.
  private static let logs = [
    ("answer", ["term", "time", "tie", "ask", "rating"]),
    ("restart", ["term", "ask", "time", "tie"]),
  ]
  /// These depend on the terminal, and on what is installed.
  private static let localSettings: [Value] = [.text("animation"), .text("dictionary")]

  let name: String
  let key: [String]
  let others: [String]
  let isLog: Bool

  /// The SQL for one row, whose key is the first arguments.
  let (select, delete, upsert): (String, String, String)

  static func all(in database: Connection) throws -> [SyncedTable] {
    try logs.map { try SyncedTable($0, logKey: $1, in: database) }
      + names.map { try SyncedTable($0, logKey: nil, in: database) }
  }

  private init(_ name: String, logKey: [String]?, in database: Connection) throws {
    let columns = try database.all("PRAGMA table_info(\(name))") {
      (name: $0.string(1), isKey: $0.bool(5))
    }
    let key = logKey ?? columns.filter(\.isKey).map(\.name)
    let others = columns.filter { !$0.isKey && !key.contains($0.name) }.map(\.name)
    (self.name, self.key, self.others, isLog) = (name, key, others, logKey != nil)

    let condition = key.map { "\($0) = ?" }.joined(separator: " AND ")
    let values = ([isLog ? "undone" : "0", "1"] + others).joined(separator: ", ")
    let update = others.map { "\($0) = excluded.\($0)" }.joined(separator: ", ")
    select = "SELECT \(values) FROM \(name) WHERE \(condition)"
    delete = "DELETE FROM \(name) WHERE \(condition)"
    upsert = """
      INSERT INTO \(name) (\((key + others).joined(separator: ", ")))
      VALUES (\((key + others).map { _ in "?" }.joined(separator: ", ")))
      ON CONFLICT DO \(others.isEmpty ? "NOTHING" : "UPDATE SET " + update)
      """
  }

  /// The column that holds the term to which a row belongs.
  var owner: String? { key.contains("term") ? "term" : nil }

  /// A row in a parcel has its key, its stamp, whether it is there, and its other columns.
  var parcelColumns: [String] { key + ["stamp", "present"] + others }

  /// The `RowName` of a row, as SQL.
  func nameOf(_ row: String) -> String {
    let own =
      isLog ? "\(row).id" : "json_array(\(key.map { "\(row).\($0)" }.joined(separator: ", ")))"
    return "\(owner.map { "\(row).\($0)" } ?? "0"), '\(name)', \(own)"
  }

  func isLocal(_ key: [Value]) -> Bool {
    name == "setting" && Self.localSettings.contains(key[0])
  }
}

extension WordStore {
  /// The values of a row's key; nil for a row of a log that is gone.
  func key(of row: RowName, in table: SyncedTable) throws -> [Value]? {
    guard !table.isLog else {
      return try database.one(
        "SELECT \(table.key.joined(separator: ", ")) FROM \(table.name) WHERE id = ?", [row.key],
        \.values)
    }
    return try database.all("SELECT value FROM json_each(?)", [row.key]) { $0.values[0] }
  }

  /// The name of a row that is not of a log, whether or not it is there.
  func name(of key: [Value], in table: SyncedTable) throws -> RowName {
    let places = key.map { _ in "?" }.joined(separator: ", ")
    return RowName(
      term: table.key.firstIndex(of: "term").flatMap { key[$0].int } ?? 0, kind: table.name,
      key: try database.one("SELECT json_array(\(places))", key) { $0.values[0] } ?? .null)
  }

  /// A row's register: whether it is there, and then its other columns.
  func register(of key: [Value], in table: SyncedTable) throws -> Register {
    var register =
      try database.one(table.select, key) { Register(cells: $0.values[...]) }
      ?? Register(stamp: 0, values: [.integer(0)] + table.others.map { _ in .null })
    if !table.isLog { register.stamp = try stamps(of: name(of: key, in: table))[""] ?? 0 }
    return register
  }
}
