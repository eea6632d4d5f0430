/// Gathers the scattered cells of a workbook into tables, within the limits for one file.
///
/// A few bytes of a workbook can stand for millions of cells, so it is the result that is measured.
final class SheetBuilder {
  private(set) var line = 0
  private var sheet = Sheet()
  private var rows: [Table.Row] = []
  private var merges: [(column: Int, lines: ClosedRange<Int>)] = []
  private var isHidden = false
  private var byteCount = 0

  func beginRow(at line: Int, isHidden: Bool = false) {
    self.line = min(max(line, 1), Int(Int32.max))
    self.isHidden = isHidden
  }

  /// Fills a cell of the current row. Columns count from 0.
  func put(_ text: String, inColumn column: Int) throws {
    guard !text.isEmpty else { return }
    guard column < Limits.columns else {
      sheet.problem = sheet.problem ?? ListError(.tooManyColumns, line: line)
      return
    }
    if rows.last?.line != line {
      guard rows.count < Limits.rows else { throw ListError(.tooManyRows, line: line) }
      rows.append(Table.Row(line: line, cells: []))
      if isHidden { sheet.hiddenLines.append(line) }
    }
    try put(text, inColumn: column, ofRow: rows.count - 1)
  }

  func noteUncalculatedFormula() {
    sheet.uncalculatedLines.insert(line)
  }

  /// A cell that is merged down several rows stands in each of them.
  func merge(column: Int, lines: ClosedRange<Int>) {
    if lines.count > 1, merges.count < Limits.rows { merges.append((column, lines)) }
  }

  /// Hands over the rows so far, and starts the next sheet.
  func finishSheet(named name: String, isHidden: Bool) throws -> Sheet {
    defer { (sheet, rows, merges, line) = (Sheet(), [], [], 0) }
    try fillMergedCells()
    (sheet.table.name, sheet.isHidden) = (name, isHidden)
    do {
      try sheet.table.append(rows)
    } catch {
      sheet.problem = error
    }
    return sheet
  }

  private func fillMergedCells() throws {
    guard !merges.isEmpty else { return }
    let places = Dictionary(rows.indices.map { (rows[$0].line, $0) }, uniquingKeysWith: min)
    for (column, lines) in merges {
      guard let top = places[lines.lowerBound], !rows[top][column].isEmpty else { continue }
      var row = top + 1
      while row < rows.count, lines.contains(rows[row].line), rows[row][column].isEmpty {
        try put(rows[top][column], inColumn: column, ofRow: row)
        row += 1
      }
    }
  }

  private func put(_ text: String, inColumn column: Int, ofRow row: Int) throws {
    let added = max(0, column + 1 - rows[row].cells.count)
    byteCount += text.utf8.count + added * MemoryLayout<String>.stride
    guard byteCount <= Limits.fileBytes else { throw ListError(.tooLargeUnpacked) }
    rows[row].put(text, inColumn: column)
  }
}
