import Study

/// Knows what the fields of one note type hold, and what its cards ask.
///
/// The notes are judged as the rows of a table would be, with the fields' names as its header.
struct AnkiFieldReader {
  /// Whether Tabella wrote the notes.
  let isOurs: Bool

  private let type: AnkiCollection.NoteType
  private let layout: Layout
  private let turned: TurnedNotes
  private let questions: (usual: [Question], turned: [Question])
  private let builder: WordBuilder

  /// `deck` tells which deck holds a row's note.
  init(
    _ type: AnkiCollection.NoteType, rows: [Table.Row], deck: (Table.Row) -> Int?,
    columns: [ColumnRole]?, judge: Judge
  ) throws {
    let isOurs = type.fieldNames.starts(with: TabellaNoteType.fieldNames)
    let chosen = columns ?? (isOurs ? TabellaNoteType.roles : nil)
    func layOut(_ rows: [Table.Row]) throws -> Layout {
      var table = Table()
      table.cellBytes = Limits.fieldBytes
      try table.append(type.fieldNames, line: 0)
      try table.append(rows)
      return Layout(of: table, chosen: chosen, judge: judge)
    }
    let first = try layOut(rows)
    let turned =
      chosen == nil
      ? TurnedNotes(
        in: Array(Dictionary(grouping: rows, by: deck).values), roles: first.roles, judge: judge)
      : TurnedNotes()
    let layout = try turned.lines.isEmpty ? first : layOut(rows.map(turned.straightened))
    self.isOurs = isOurs
    self.type = type
    self.turned = turned
    self.layout = layout
    builder = WordBuilder(roles: layout.roles, habits: WordBuilder.Habits())
    questions = (
      isOurs ? TabellaNoteType.questions : type.questions(roles: layout.roles),
      type.questions(roles: layout.roles.withSidesSwapped)
    )
  }

  /// The word in a note's fields. Its Latin or its meaning is empty where the note has none.
  func word(from row: Table.Row) -> Wording {
    // The builder takes the guard off a spreadsheet's cell, and a field has none to lose.
    let cells = turned.straightened(row).cells.map(FormulaGuard.added)
    return builder.word(from: Table.Row(line: row.line, cells: cells))
  }

  func question(ofCard ordinal: Int, of row: Table.Row) -> Question {
    let asked = turned.lines.contains(row.line) ? questions.turned : questions.usual
    return asked.indices.contains(ordinal) ? asked[ordinal] : .meaning
  }

  /// Says how the fields were read, and offers them for reassigning if no other type has.
  func explain(in list: inout WordList) {
    guard !isOurs else { return list.reading.append("Notes that Tabella wrote for Anki.") }
    let name = "Note type “\(CellText.cleaned(type.name).excerpt)”. "
    list.reading.append(name + layout.summary(roles: layout.roles))
    if !turned.lines.isEmpty {
      list.reading.append("Read the other way round: \(turned.lines.count.of("note")).")
    }
    list.warnings += (layout.warnings + [layout.doubt?.description].compactMap(\.self)).map {
      name + $0
    }
    list.preview = list.preview ?? layout.preview(roles: layout.roles)
  }
}
