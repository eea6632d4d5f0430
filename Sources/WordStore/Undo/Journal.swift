import SQLite
import Study

/// Notes what one change overwrites, by triggers that last as long as the change does.
///
/// Rows that it adds to the large tables are known by their ids, so an import pays nothing for them.
struct Journal {
  /// The tables from which no row is ever deleted.
  static let growingTables = ["deck", "term", "answer", "restart"]
  /// The small tables, whose rows are noted whole. They hold only text and whole numbers.
  static let smallTables = [
    "course", "plan", "deleted_term", "known_word", "known_link", "accepted_answer", "setting",
    "property", "kept_text", "corrected_reading",
  ]
  static let termColumns = Term.columns.split(separator: ", ").map(String.init)

  private static let prefix = "journal_"

  let database: Connection
  let change: Int

  static func isOpen(in database: Connection) throws -> Bool {
    try database.int("SELECT 1 FROM sqlite_temp_master WHERE name = '\(prefix)0'") == 1
  }

  /// Runs `body`, which must be inside a transaction, and notes what it does.
  func record<Result>(_ body: () throws -> Result) throws -> Result {
    let marks = try lastIDs()
    let triggers = try termTriggers(through: marks["term"] ?? 0) + deckTriggers + rowTriggers()
    try database.executeScript(
      triggers.enumerated().map { "CREATE TEMP TRIGGER \(Self.prefix)\($0) \($1);" }.joined())
    let outcome = Swift.Result(catching: body)
    try database.executeScript(
      triggers.indices.map { "DROP TRIGGER IF EXISTS temp.\(Self.prefix)\($0);" }.joined())
    let result = try outcome.get()
    for (table, last) in try lastIDs() where last != marks[table] {
      try database.execute(
        "INSERT INTO added_range VALUES (?, ?, ?, ?)", [change, table, marks[table], last])
    }
    return result
  }

  /// Whether the change did anything that the user would miss.
  var hasNews: Bool {
    get throws {
      try database.int(
        """
        SELECT EXISTS (SELECT 1 FROM added_range WHERE change = ?1)
          OR EXISTS (SELECT 1 FROM former_value WHERE change = ?1 AND kind <> 'property')
        """, [change]) == 1
    }
  }

  /// The columns of a table, and those of its primary key.
  func columns(of table: String) throws -> (all: [String], key: [String]) {
    let columns = try database.all("SELECT name, pk FROM pragma_table_info(?)", [table]) {
      (name: "\"\($0.string(0))\"", isKey: $0.bool(1))
    }
    return (columns.map(\.name), columns.filter(\.isKey).map(\.name))
  }

  private func lastIDs() throws -> [String: Int] {
    try Self.growingTables.reduce(into: [:]) {
      $0[$1] = try database.int("SELECT max(id) FROM \($1)")
    }
  }

  private func termTriggers(through last: Int) -> [String] {
    func trigger(_ column: String, when condition: String, field: String, _ value: String) -> String
    {
      "AFTER UPDATE OF \(column) ON main.term WHEN old.id <= \(last) AND \(condition) "
        + noting("term", key: "old.id", field: field, value)
    }
    // The link is a cache, which follows the text.
    let plain = (Self.termColumns + ["term.position"])
      .filter { $0.hasPrefix("term.") && !$0.hasPrefix("term.word") }.map { field in
        let name = String(field.trimmingPrefix("term."))
        return trigger(name, when: "old.\(name) IS NOT new.\(name)", field: field, "old.\(name)")
      }
    return plain + [
      trigger(
        "lesson", when: "old.lesson NOT IN (0, new.lesson)", field: "lesson.name",
        "(SELECT name FROM lesson WHERE id = old.lesson)"),
      trigger(
        "lesson", when: "(old.lesson = 0) <> (new.lesson = 0)", field: "hidden", "old.lesson = 0"),
    ]
  }

  /// A deck that was deleted had no name.
  private var deckTriggers: [String] {
    [
      "AFTER UPDATE OF name ON main.deck WHEN old.name <> new.name "
        + noting(
          "deck", key: "old.id", field: "name", "iif(old.hidden_name IS NULL, old.name, NULL)")
    ]
  }

  private func rowTriggers() throws -> [String] {
    try Self.smallTables.flatMap { table in
      let (all, key) = try columns(of: table)
      return [("INSERT", "new"), ("UPDATE", "old"), ("DELETE", "old")].map { event, row in
        let values = key.map { "\(row).\($0)" }.joined(separator: ",")
        let present = """
          (SELECT json_array(\(all.joined(separator: ","))) FROM \(table)
          WHERE (\(key.joined(separator: ","))) = (\(values)))
          """
        return "BEFORE \(event) ON main.\(table) "
          + noting(table, key: "json_array(\(values))", field: "", present)
      }
    }
  }

  /// A trigger's body, which keeps the first value alone. `OR IGNORE` would yield to a `REPLACE`.
  private func noting(_ kind: String, key: String, field: String, _ value: String) -> String {
    """
    BEGIN INSERT INTO former_value SELECT \(change), '\(kind)', \(key), '\(field)', \(value)
    WHERE NOT EXISTS (SELECT 1 FROM former_value AS noted WHERE noted.change = \(change)
      AND noted.kind = '\(kind)' AND noted.key = +\(key) AND noted.field = '\(field)'); END
    """
  }
}
