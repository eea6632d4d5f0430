/// Gathers a document from the events of its reader, within the limits for one file.
///
/// Tables also serve to lay out a page. So a row of one cell, or a cell that holds another table,
/// gives plain lines; and a row whose cells each hold a whole column gives a row for each line.
final class DocumentBuilder {
  /// More lines than the parts of one entry take.
  private static let leastInColumn = 6

  private var document = Document()
  private var text = CellBuffer()
  private var tableCount = 0
  private var cells: [String] = []
  /// What the open cell spans; nil outside a cell.
  private var span: (columns: Int, rows: Int)?
  /// By column, the cells that reach down from the rows above.
  private var reaching: [Int: (text: String, rows: Int)] = [:]
  private var rowAbove: [String] = []
  private var byteCount = 0

  var hasText: Bool { !text.isEmpty }

  func append(_ bytes: some Collection<UInt8>) {
    text.append(bytes)
  }

  /// Ends a paragraph, or a line of one.
  func endLine(headingLevel: Int? = nil) throws {
    guard span == nil else { return text.append("\n".utf8) }
    let line = text.take()
    guard let headingLevel, !CellText.isBlank(line) else { return try add(.line(line)) }
    try add(.heading(line, level: headingLevel))
  }

  /// Begins or ends a table.
  func partTables() throws {
    endCell()
    if hasText { try endLine() }
    try addLines(of: cells)
    (cells, reaching, rowAbove) = ([], [:], [])
    tableCount += 1
  }

  func beginCell() {
    endCell()
    while takeCellFromAbove() {}
    (text, span) = (CellBuffer(), (1, 1))
  }

  func spanCell(columns: Int? = nil, rows: Int? = nil) {
    span = span.map { (max(1, columns ?? $0.columns), max(1, rows ?? $0.rows)) }
  }

  /// Gives the open cell the text of the one above it, with which it is merged.
  func repeatCellAbove() {
    if cells.count < rowAbove.count { text.append(rowAbove[cells.count].utf8) }
  }

  func endRow() throws {
    endCell()
    guard !cells.isEmpty else { return }
    while takeCellFromAbove() {}
    if cells.count(where: { !CellText.isBlank($0) }) > 1 || cells.count == rowAbove.count {
      try addRow()
    } else {
      try addLines(of: cells)
    }
    (rowAbove, cells) = (cells.count > 1 ? cells : [], [])
  }

  func finish() throws -> Document {
    try endRow()
    if hasText { try endLine() }
    return document
  }

  private func endCell() {
    guard let (columns, rows) = span else { return }
    span = nil
    let cell = text.take()
    guard cells.count <= Limits.columns else { return }
    if rows > 1 { reaching[cells.count] = (cell, rows - 1) }
    cells += [cell] + repeatElement("", count: min(columns, Limits.columns) - 1)
  }

  private func takeCellFromAbove() -> Bool {
    guard let (cell, rows) = reaching[cells.count] else { return false }
    reaching[cells.count] = rows > 1 ? (cell, rows - 1) : nil
    cells.append(cell)
    return true
  }

  private func addRow() throws {
    let lines = cells.map {
      $0.split(separator: "\n").map(String.init).filter { !CellText.isBlank($0) }
    }
    let heights = lines.map(\.count).filter { $0 >= Self.leastInColumn }
    // Beside one word, such cells hold its meanings or its derivatives.
    let hasOneWord = zip(cells, lines).contains {
      (1..<Self.leastInColumn).contains($1.count) && !Heading.namesLesson(CellText.cleaned($0))
    }
    guard heights.count > 1, !hasOneWord else { return try add(.row(cells, table: tableCount)) }
    guard Set(heights).count == 1 else { return try addLines(of: cells) }
    for index in 0..<heights[0] {
      let row = zip(cells, lines).map { $1.count == heights[0] ? $1[index] : $0 }
      try add(.row(row, table: tableCount))
    }
  }

  private func addLines(of cells: [String]) throws {
    for line in cells.flatMap({ $0.split(separator: "\n") }) { try add(.line(String(line))) }
  }

  private func add(_ item: Document.Item) throws {
    if case .row(let cells, _) = item {
      byteCount += cells.reduce(0) { $0 + $1.utf8.count + MemoryLayout<String>.stride }
    }
    guard byteCount <= Limits.fileBytes else { throw ListError(.tooLargeUnpacked) }
    guard document.items.count < Limits.rows else { throw ListError(.tooManyRows) }
    document.items.append(item)
  }
}
