import ControllerKit

/// The widths of a table's columns on a terminal. A column with nothing in it takes no room.
struct TextColumns {
  private static let gap = "  "
  /// Sets the rest of a wrapped cell apart from the next row.
  private static let hangingIndent = 2

  private var widths: [Int] = []

  mutating func widen(for row: [String]) {
    widths += repeatElement(0, count: max(0, row.count - widths.count))
    for (column, cell) in row.enumerated() { widths[column] = max(widths[column], cell.cellWidth) }
  }

  /// Takes room from the widest columns until all fit.
  mutating func narrow(to width: Int) {
    let room = width - Self.gap.count * (widths.count { $0 > 0 } - 1)
    while widths.reduce(0, +) > room, let widest = widths.max(), widest > 1,
      let column = widths.lastIndex(of: widest)
    {
      widths[column] -= 1
    }
  }

  /// A row, with each cell wrapped within its column.
  func lines(of row: [String]) -> [String] {
    let cells = zip(row, widths).filter { $1 > 0 }.map { cell, width in
      (lines: Self.lines(of: cell, width: width), width: width)
    }
    return (0..<(cells.map(\.lines.count).max() ?? 0)).map { index in
      var line = cells.map { lines, width in
        (lines.dropFirst(index).first ?? "").padded(to: width).string
      }.joined(separator: Self.gap)
      while line.last == " " { line.removeLast() }
      return line
    }
  }

  private static func lines(of cell: String, width: Int) -> [StyledText] {
    let text = StyledText(cell)
    return text.width > width ? text.wrapped(to: width, hangingIndent: hangingIndent) : [text]
  }
}
