/// One character on the screen.
package nonisolated struct Cell: Equatable, Sendable {
  package var text: String
  /// 1 or 2; 0 for the place taken by the right half of a wide character.
  var width = 1
  package var style = Style.plain

  static let blank = Cell(text: " ")
  /// A letter and its marks: as many as ncurses keeps in a cell.
  static let scalarLimit = 5
}

/// A whole screen in memory, which views draw into and a terminal shows.
package nonisolated struct CellGrid: Equatable, Sendable {
  package let size: Size
  /// Where the text cursor shows, if anywhere.
  package internal(set) var cursor: Point?
  private var cells: [Cell]

  package init(size: Size) {
    self.size = size
    cells = Array(repeating: .blank, count: size.width * size.height)
  }

  var bounds: Rect { Rect(size: size) }

  package subscript(x: Int, y: Int) -> Cell { cells[y * size.width + x] }

  func row(_ y: Int) -> ArraySlice<Cell> { cells[y * size.width..<(y + 1) * size.width] }

  /// The rows as text, without styles or trailing spaces.
  package var lines: [String] {
    (0..<size.height).map { y in
      var row = row(y)
      while row.last?.text == " " { row.removeLast() }
      return row.map(\.text).joined()
    }
  }

  /// Sets a cell that lies wholly inside the grid, blanking any wide character that it halves.
  mutating func put(_ cell: Cell, x: Int, y: Int) {
    let index = y * size.width + x
    let last = index + cell.width - 1
    if cells[index].width == 0 { cells[index - 1] = .blank }
    if cells[last].width == 2 { cells[last + 1] = .blank }
    cells[index] = cell
    if last > index { cells[last] = Cell(text: "", width: 0, style: cell.style) }
  }

  mutating func setStyle(_ style: Style, x: Int, y: Int) {
    cells[y * size.width + x].style = style
  }
}
