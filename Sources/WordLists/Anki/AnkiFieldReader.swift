import Study

/// Knows what the fields of one note type hold, and what its cards ask.
///
/// The notes are judged as the rows of a table would be, with the fields' names as its header.
struct AnkiFieldReader {
  /// Whether Tabella wrote the notes.
  let isOurs: Bool

  private let type: AnkiCollection.NoteType
  private let table: Table
  private let layout: Layout
  private let questions: [Question]
  private let builder: WordBuilder

  init(
    _ type: AnkiCollection.NoteType, rows: [Table.Row], columns: [ColumnRole]?, judge: Judge
  ) throws {
    var table = Table()
    table.cellBytes = Limits.fieldBytes
    try table.append(type.fieldNames, line: 0)
    for row in rows { try table.append(row.cells, line: row.line) }
    self.type = type
    self.table = table
    isOurs = type.fieldNames.starts(with: TabellaNoteType.fieldNames)
    layout = Layout(
      of: table, chosen: columns ?? (isOurs ? TabellaNoteType.roles : nil), judge: judge)
    builder = WordBuilder(roles: layout.roles, habits: WordBuilder.Habits())
    questions =
      isOurs
      ? TabellaNoteType.questions
      : type.fronts.map { [layout] in Self.question(on: $0, of: type, roles: layout.roles) }
  }

  /// The word in a note's fields. Its Latin or its meaning is empty where the note has none.
  func word(from row: Table.Row) -> Wording {
    // The builder takes the guard off a spreadsheet's cell, and a field has none to lose.
    builder.word(from: Table.Row(line: row.line, cells: row.cells.map(FormulaGuard.added)))
  }

  func question(ofCard ordinal: Int) -> Question {
    questions.indices.contains(ordinal) ? questions[ordinal] : .meaning
  }

  /// Says how the fields were read, and offers them for reassigning if no other type has.
  func explain(in list: inout WordList) {
    guard !isOurs else { return list.reading.append("Notes that Tabella wrote for Anki.") }
    let name = "Note type \"\(CellText.cleaned(type.name).prefix(40))\". "
    list.reading.append(name + layout.summary(roles: layout.roles))
    list.warnings += (layout.warnings + [layout.doubt?.description].compactMap(\.self)).map {
      name + $0
    }
    list.preview = list.preview ?? layout.preview(roles: layout.roles)
  }

  /// A card asks for the Latin when its front shows the meaning and not the Latin.
  private static func question(
    on front: String, of type: AnkiCollection.NoteType, roles: [ColumnRole]
  ) -> Question {
    let references = front.split(separator: "{{", omittingEmptySubsequences: false).dropFirst()
    let shown = Set(
      references.compactMap { reference -> String? in
        // Filters come before the name, as in {{text:Front}}; {{type:Back}} shows only a box.
        let parts = reference.prefix { $0 != "}" }.split(separator: ":")
          .map { CellText.cleaned(String($0)) }
        return parts.dropLast().contains { $0 == "type" || $0 == "hint" } ? nil : parts.last
      })
    let shownRoles = zip(type.fieldNames, roles).filter { shown.contains($0.0) }.map(\.1)
    return shownRoles.contains(.meaning) && !shownRoles.contains(.latin) ? .latin : .meaning
  }
}
