/// Rows of cells whose columns have no meaning yet: what text and workbooks are read into.
package struct Table: Equatable, Sendable {
  package struct Row: Equatable, Sendable {
    /// Where the row begins in its file or sheet, counted from 1.
    package let line: Int
    /// As the file has them, untrimmed. Rows may differ in length.
    package var cells: [String]

    package init(line: Int, cells: [String]) {
      self.line = line
      self.cells = cells
    }

    /// The number of cells that hold more than spaces.
    var filledCount: Int { cells.count { !CellText.isBlank($0) } }

    mutating func put(_ text: String, inColumn column: Int) {
      cells += repeatElement("", count: max(0, column + 1 - cells.count))
      cells[column] = text
    }

    /// The cell in a column, which is empty beyond the end of the row.
    package subscript(column: Int) -> String {
      column < cells.count ? cells[column] : ""
    }
  }

  /// The name of the sheet, in a workbook.
  package var name: String?
  package private(set) var rows: [Row] = []
  /// The rows that could not be divided into cells.
  package var skipped: [SkippedRow] = []
  /// The longest that a cell may be.
  var cellBytes = Limits.cellBytes
  private var cellCount = 0

  package init(name: String? = nil) {
    self.name = name
  }

  /// Some rows of another table, which are within the limits already.
  init(rows: [Row]) {
    self.rows = rows
  }

  mutating func append(_ rows: some Sequence<Row>) throws(ListError) {
    for row in rows { try append(row.cells, line: row.line) }
  }

  /// Adds a row without its trailing empty cells, unless it has no others.
  package mutating func append(_ cells: consuming [String], line: Int) throws(ListError) {
    while cells.last?.isEmpty == true { cells.removeLast() }
    guard !cells.isEmpty else { return }
    cellCount += cells.count
    guard rows.count < Limits.rows else { throw ListError(.tooManyRows, line: line) }
    guard cellCount <= Limits.cells else { throw ListError(.tooManyCells, line: line) }
    guard cells.count <= Limits.columns else { throw ListError(.tooManyColumns, line: line) }
    guard cells.allSatisfy({ [cellBytes] in $0.utf8.count <= cellBytes }) else {
      throw ListError(.cellTooLarge, line: line)
    }
    rows.append(Row(line: line, cells: cells))
  }
}
