/// Which line of a table each header and row is on, kept by section however many rows there are.
struct TableLayout {
  /// What stands on a line.
  enum Line {
    case header(String)
    case row(IndexPath)
  }

  private struct Section {
    let header: String?
    let rowCount: Int
    /// The rows in all the sections before.
    let rowsBefore: Int
    let firstRowLine: Int
  }

  private var sections: [Section] = []
  private(set) var lineCount = 0
  private(set) var rowCount = 0

  var sectionCount: Int { sections.count }

  mutating func appendSection(header: String?, rowCount count: Int) {
    let header = count > 0 ? header : nil
    if header != nil { lineCount += 1 }
    sections.append(
      Section(header: header, rowCount: count, rowsBefore: rowCount, firstRowLine: lineCount))
    lineCount += count
    rowCount += count
  }

  func rowCount(inSection section: Int) -> Int { sections[section].rowCount }

  func content(ofLine line: Int) -> Line? {
    guard line >= 0,
      let index = sections.firstIndex(where: { line < $0.firstRowLine + $0.rowCount })
    else { return nil }
    let row = line - sections[index].firstRowLine
    return row >= 0
      ? .row(IndexPath(row: row, section: index)) : sections[index].header.map(Line.header)
  }

  func line(of indexPath: IndexPath) -> Int {
    sections[indexPath.section].firstRowLine + indexPath.row
  }

  /// The number of rows before a row; one that is out of range counts as the nearest that is not.
  func position(of indexPath: IndexPath) -> Int {
    guard sections.indices.contains(indexPath.section) else { return rowCount - 1 }
    let section = sections[indexPath.section]
    return section.rowsBefore + max(0, min(indexPath.row, section.rowCount - 1))
  }

  /// The row nearest to a position, or nil in an empty table.
  func indexPath(at position: Int) -> IndexPath? {
    let position = max(0, min(position, rowCount - 1))
    return sections.firstIndex { position < $0.rowsBefore + $0.rowCount }.map {
      IndexPath(row: position - sections[$0].rowsBefore, section: $0)
    }
  }
}
