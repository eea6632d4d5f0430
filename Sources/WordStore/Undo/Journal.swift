import SQLite
import Study

/// Notes what one change overwrites, by triggers that last as long as the change does.
///
/// Rows that it adds to the large tables are known by their ids, so an import pays nothing for them.
struct Journal {
  static let logs = ["answer", "restart"]
  /// The tables to which a change adds at the end, and from which it deletes nothing.
  private static let growingTables = ["deck", "term"] + logs
  /// The small tables, whose rows are noted whole. They hold only text and whole numbers.
  static let smallTables = [
    "course", "plan", "deleted_term", "known_word", "known_link", "accepted_answer", "setting",
    "property", "kept_text", "corrected_reading",
  ]
  /// Sync's stamps, which are noted as the rows of a small table are.
  static let stamps = "register"
  static let termColumns = Term.columns.split(separator: ", ").map(String.init)

  private static let prefix = "journal_"

  let database: Connection
  let change: Int

  static func isOpen(in database: Connection) throws -> Bool {
    try database.int("SELECT 1 FROM sqlite_temp_master WHERE name = '\(prefix)0'") == 1
  }

  /// The names under which the journal notes what sync takes for one field.
  static func names(of field: Entity.Field, in entity: Entity) -> [String] {
    switch field.name {
    case _ where entity.table == Entity.deck.table: [field.name]
    case "lesson": ["lesson.name"]
    case "place": ["term.deck", "hidden"]
    default: field.columns.map { "term.\($0)" }
    }
  }

  /// Runs `body`, which must be inside a transaction, and notes what it does.
  func record<Result>(_ body: () throws -> Result) throws -> Result {
    let marks = try lastIDs()
    let triggers = try termTriggers(through: marks["term"] ?? 0) + deckTriggers + rowTriggers()
    // Without the pragma, the row that a REPLACE deletes would set off no trigger.
    try database.executeScript(
      triggers.enumerated().map { "CREATE TEMP TRIGGER \(Self.prefix)\($0) \($1);" }.joined()
        + "PRAGMA recursive_triggers = ON")
    let outcome = Swift.Result(catching: body)
    try database.executeScript(
      triggers.indices.map { "DROP TRIGGER IF EXISTS temp.\(Self.prefix)\($0);" }.joined()
        + "PRAGMA recursive_triggers = OFF")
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
          OR EXISTS (SELECT 1 FROM former_value WHERE change = ?1
            AND kind NOT IN ('property', '\(Self.stamps)'))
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

  private var deckTriggers: [String] {
    let (old, new) = ("coalesce(old.hidden_name, old.name)", "coalesce(new.hidden_name, new.name)")
    return [
      "AFTER UPDATE OF name ON main.deck WHEN \(old) <> \(new) "
        + noting("deck", key: "old.id", field: "name", old),
      "AFTER UPDATE OF name ON main.deck WHEN old.hidden_name IS NULL AND new.hidden_name NOT NULL "
        + noting("deck", key: "old.id", field: "deleted", "0"),
    ]
  }

  private func rowTriggers() throws -> [String] {
    try (Self.smallTables + [Self.stamps]).flatMap { table in
      let (all, key) = try columns(of: table)
      return [("INSERT", "new"), ("UPDATE", "old"), ("DELETE", "old")].map { event, row in
        let former = event == "INSERT" ? "NULL" : Self.array(all, of: row)
        return "AFTER \(event) ON main.\(table) "
          + noting(table, key: Self.array(key, of: row), field: "", former)
      }
    }
  }

  /// Text is copied first, or JSON that has just been put in a column would not be quoted.
  private static func array(_ columns: [String], of row: String) -> String {
    let values = columns.map { "\(row).\($0)" }.map {
      "iif(typeof(\($0)) = 'text', \($0) || '', \($0))"
    }
    return "json_array(\(values.joined(separator: ",")))"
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
