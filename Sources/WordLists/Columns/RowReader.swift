import Study

/// Says what a row of a table is by itself, whatever the rows before it were.
struct RowReader: Sendable {
  enum Content: Sendable {
    case repeatedHeader
    case heading(Heading)
    /// With what keeps it from being a term, and whether its cells had to be put in their columns.
    case word(TermRecord, fault: SkippedRow.Reason?, isMended: Bool)
  }

  /// The layout's, without the columns that only hold what spilled over.
  let roles: [ColumnRole]
  /// Whether a row may be a heading or a remark.
  let hasHeadings: Bool
  /// Whether Tabella wrote the table, whose cells are then taken as they are.
  let isVerbatim: Bool
  private let header: Header?
  private let topicLines: Set<Int>
  private let mending: Mending?
  private let builder: WordBuilder
  private let deckColumn: Int?

  /// `leastWidth` is the number of columns that the user has given roles.
  init(
    of table: Table, as layout: Layout, from source: TableReader.Source, leastWidth: Int,
    judge: Judge
  ) {
    isVerbatim = layout.header?.isOurs == true
    header = layout.header
    deckColumn = layout.header?.deckColumn
    mending = (isVerbatim ? nil : source.looseSeparator).flatMap {
      Mending(layout: layout, separator: $0, leastWidth: leastWidth, judge: judge)
    }
    roles = mending?.roles ?? layout.roles
    builder = WordBuilder(
      roles: roles, habits: isVerbatim ? .init() : layout.habits(isHTML: source.isHTML))
    hasHeadings = !isVerbatim && source.hasHeadings
    topicLines = hasHeadings ? table.topicLines(judge: judge) : []
  }

  /// Whether the list was typed by hand, so that its rows may be out of shape.
  var isLoose: Bool { mending != nil }

  func content(of row: Table.Row) -> Content {
    if hasHeadings {
      if header?.isRepeated(by: row) == true { return .repeatedHeader }
      if let heading = heading(in: row) { return .heading(heading) }
    }
    let mended = mending?.mended(row.cells).map { Table.Row(line: row.line, cells: $0) }
    let word = builder.word(from: mended ?? row)
    let fault =
      SkippedRow.Reason(lackOf: word) ?? .init(excessOf: word)
      ?? (isVerbatim ? nil : .init(flawOf: word))
    var term = TermRecord(wording: word)
    if let deckColumn { term.deck = builder.filledText(row, deckColumn) }
    return .word(term, fault: fault, isMended: mended != nil)
  }

  private func heading(in row: Table.Row) -> Heading? {
    if row.cells.count == 1, topicLines.contains(row.line) {
      return .topic(CellText.cleaned(row[0]))
    }
    let wordsBegin = roles.first == .latin || roles.first == .meaning
    guard let heading = Heading(row.cells, wordsBegin: wordsBegin) else { return nil }
    // `Chapter 1,amō,` is a row that lacks its meaning.
    let isWord = roles.first == .lesson && Heading.namesLesson(row[0]) && row.filledCount > 1
    return isWord ? nil : heading
  }
}
