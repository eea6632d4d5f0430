import SQLite

/// A table whose rows have permanent ids, are never deleted, and merge field by field.
struct Entity {
  /// Columns that change together, and make one register.
  struct Field {
    let name: String
    /// The columns that hold it.
    let columns: [String]
    /// What travels, where that is not the columns themselves.
    var expressions: [String]?
    /// When an update changes it, where that is not whenever a column differs.
    var change: String?
    /// Whether an edit by the user outranks a later import.
    var isEditable = false
    /// Whether a row that has no stamp for it was changed all the same, before stamps were kept.
    var wasChanged: String?
    /// What else a change by the user must set.
    var consequence: String?

    var values: [String] { expressions ?? columns.map { "row.\($0)" } }
  }

  /// A row as it travels: its id, and a register for each field.
  struct State {
    let id: String
    var registers: [Register]

    var cells: [Value] { [.text(id)] + registers.flatMap(\.cells) }
  }

  /// Puts the stamp of an edit above any time, and so above that of every import.
  static let editRank = 1 << 50

  let table: String
  let fields: [Field]
  /// Gives the id and the fields' values of the row `?`.
  let query: String

  private init(table: String, fields: [Field]) {
    self.table = table
    self.fields = fields
    let values = fields.flatMap(\.values).joined(separator: ", ")
    query = "SELECT uid, \(values) FROM \(table) AS row WHERE id = ?"
  }

  static let deck = Entity(
    table: "deck",
    fields: [
      Field(
        name: "name", columns: ["name"], expressions: ["coalesce(agreed_name, hidden_name, name)"],
        change: "coalesce(old.hidden_name, old.name) <> coalesce(new.hidden_name, new.name)",
        wasChanged: "name <> substr(uid, instr(uid, ':') + 1) AND hidden_name IS NULL",
        consequence: "agreed_name = NULL"),
      Field(
        name: "deleted", columns: ["hidden_name"],
        expressions: ["coalesce(agreed_deleted, hidden_name IS NOT NULL)"],
        change: "(old.hidden_name IS NULL) <> (new.hidden_name IS NULL)",
        consequence: "agreed_deleted = NULL"),
    ])

  static let term = Entity(
    table: "term",
    fields: [
      Field(name: "text", columns: ["latin", "meaning", "pos"], isEditable: true),
      Field(name: "note", columns: ["note"], isEditable: true),
      Field(name: "tags", columns: ["tags"], isEditable: true),
      Field(name: "origin", columns: ["file", "listed_latin", "listed_meaning"], isEditable: true),
      Field(
        name: "lesson", columns: ["lesson"],
        expressions: [
          """
          coalesce((SELECT lesson FROM hidden_term WHERE term = row.id),
            (SELECT name FROM lesson WHERE id = row.lesson))
          """
        ], change: "old.lesson <> new.lesson AND 0 NOT IN (old.lesson, new.lesson)",
        isEditable: true),
      Field(name: "position", columns: ["position"]),
      Field(name: "suspension", columns: ["suspended"], wasChanged: "suspended"),
      Field(
        name: "questions", columns: ["suspended_asks"], wasChanged: "suspended_asks IS NOT NULL"),
      // The second value is NULL for a live term, and else whether it went with its deck.
      Field(
        name: "place", columns: ["deck", "lesson"],
        expressions: [
          "(SELECT uid FROM deck WHERE id = row.deck)",
          "(SELECT with_deck FROM hidden_term WHERE term = row.id)",
        ], change: "old.deck <> new.deck OR (old.lesson = 0) <> (new.lesson = 0)"),
    ])

  /// The column that holds the term to which a row belongs.
  var owner: String? { table == "term" ? "id" : nil }

  func name(of id: Int) -> RowName {
    RowName(term: owner == nil ? 0 : id, kind: table, key: .integer(id))
  }

  func states(in parcel: Parcel) throws -> [State] {
    let widths = fields.map { $0.values.count + 1 }
    return try parcel.rows(of: table, width: widths.reduce(1, +)).map { row in
      guard let id = row[0].string, !id.isEmpty else { throw Parcel.Malformed() }
      var rest = row.dropFirst()
      return State(id: id, registers: widths.map { Register(cells: rest.takeFirst($0)) })
    }
  }
}

extension WordStore {
  func state(of id: Int, in entity: Entity) throws -> Entity.State? {
    guard let row = try database.one(entity.query, [id], \.values) else { return nil }
    let stamps = try stamps(of: entity.name(of: id))
    var rest = row.dropFirst()
    return Entity.State(
      id: row[0].string ?? "",
      registers: entity.fields.map {
        Register(
          stamp: stamps[$0.name] ?? 0,
          values: Array(rest.takeFirst($0.expressions?.count ?? $0.columns.count)))
      })
  }
}

extension ArraySlice {
  fileprivate mutating func takeFirst(_ count: Int) -> ArraySlice {
    defer { self = dropFirst(count) }
    return prefix(count)
  }
}
