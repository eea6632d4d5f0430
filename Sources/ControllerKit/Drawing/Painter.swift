/// Draws in a view's own coordinates, and clips whatever falls outside the view.
public struct Painter {
  private final class Canvas {
    var grid: CellGrid

    init(grid: CellGrid) { self.grid = grid }
  }

  private let canvas: Canvas
  private let origin: Point
  /// In the grid's coordinates.
  private let clip: Rect

  /// The grid that results from drawing over another.
  static func paint(over grid: CellGrid, _ draw: (Painter) -> Void) -> CellGrid {
    let canvas = Canvas(grid: grid)
    draw(Painter(canvas: canvas, origin: .zero, clip: grid.bounds))
    return canvas.grid
  }

  /// A painter whose origin is the corner of `rect`, and which cannot draw outside it.
  package func clipped(to rect: Rect) -> Painter {
    let frame = rect.offsetBy(dx: origin.x, dy: origin.y)
    return Painter(canvas: canvas, origin: frame.origin, clip: clip.intersection(frame))
  }

  /// Draws one line of text.
  package func draw(_ text: StyledText, at point: Point) {
    draw(text.cells, at: point)
  }

  /// Draws one line in the top row of a rectangle, with an ellipsis if it is too long.
  package func draw(_ text: StyledText, in rect: Rect, alignment: TextAlignment = .left) {
    guard !rect.isEmpty else { return }
    let line = text.truncated(to: rect.width)
    let x = rect.minX + alignment.offset(forSpare: rect.width - line.width)
    draw(line, at: Point(x: x, y: rect.minY))
  }

  package func fill(_ rect: Rect, with character: Character = " ", style: Style = .plain) {
    guard let cell = StyledText(String(character), style: style).cells.first else { return }
    let row = repeatElement(cell, count: rect.width / cell.width)
    for y in rect.minY..<rect.maxY { draw(row, at: Point(x: rect.minX, y: y)) }
  }

  /// Draws a rounded border along the inside of a rectangle, with a title in its top edge.
  package func drawBorder(_ rect: Rect, title: StyledText = "", style: Style = .secondary) {
    guard rect.width >= 2, rect.height >= 2 else { return }
    let edge = String(repeating: "─", count: rect.width - 2)
    draw(StyledText("╭\(edge)╮", style: style), at: rect.origin)
    draw(StyledText("╰\(edge)╯", style: style), at: Point(x: rect.minX, y: rect.maxY - 1))
    for x in [rect.minX, rect.maxX - 1] {
      fill(Rect(x: x, y: rect.minY + 1, width: 1, height: rect.height - 2), with: "│", style: style)
    }
    let heading = title.truncated(to: rect.width - 6)
    if !heading.isEmpty { draw(" " + heading + " ", at: Point(x: rect.minX + 2, y: rect.minY)) }
  }

  /// Changes the style of what has already been drawn.
  package func restyle(_ rect: Rect, as style: Style) {
    let area = clipped(to: rect).clip
    for y in area.minY..<area.maxY {
      for x in area.minX..<area.maxX { canvas.grid.setStyle(style, x: x, y: y) }
    }
  }

  package func showCursor(at point: Point) {
    let place = Point(x: origin.x + point.x, y: origin.y + point.y)
    if clip.contains(place) { canvas.grid.cursor = place }
  }

  func draw(_ cells: some Sequence<Cell>, at point: Point) {
    let y = origin.y + point.y
    guard y >= clip.minY, y < clip.maxY else { return }
    let (left, right) = (clip.minX, clip.maxX)
    var x = origin.x + point.x
    for cell in cells where cell.width > 0 {
      guard x + cell.width <= right else { return }
      if x >= left { canvas.grid.put(cell, x: x, y: y) }
      x += cell.width
    }
  }
}
