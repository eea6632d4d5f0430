/// Gathers the scattered cells of a workbook into tables, within the limits for one file.
///
/// A few bytes of a workbook can stand for millions of cells, so it is the result that is measured.
final class SheetBuilder {
  private(set) var line = 0
  private var table = Table()
  private var cells: [String] = []
  private var byteCount = 0

  func beginRow(at line: Int) throws {
    try table.append(cells, line: self.line)
    cells = []
    self.line = min(max(line, 1), Int(Int32.max))
  }

  /// Fills a cell of the current row. Columns count from 0.
  func put(_ text: String, inColumn column: Int) throws {
    guard !text.isEmpty else { return }
    guard column < Limits.columns else { throw ListError(.tooManyColumns, line: line) }
    let added = max(0, column + 1 - cells.count)
    byteCount += text.utf8.count + added * MemoryLayout<String>.stride
    guard byteCount <= Limits.fileBytes else { throw ListError(.tooLargeUnpacked) }
    cells += repeatElement("", count: added)
    cells[column] = text
  }

  /// Hands over the rows so far, and starts the next sheet.
  func finishSheet(named name: String, isHidden: Bool) throws -> Workbook.Sheet {
    try beginRow(at: 1)
    defer { (table, line) = (Table(), 0) }
    table.name = name
    return Workbook.Sheet(table: table, isHidden: isHidden)
  }
}

/// The text of one cell as it arrives in pieces, cut off just beyond the limit for a cell.
struct CellBuffer {
  private var bytes: [UInt8] = []

  mutating func append(_ piece: some Collection<UInt8>) {
    bytes += piece.prefix(Limits.cellBytes + 1 - bytes.count)
  }

  var isEmpty: Bool { bytes.isEmpty }

  mutating func take() -> String {
    defer { bytes.removeAll(keepingCapacity: true) }
    return String(decoding: bytes, as: UTF8.self)
  }
}
