/// A short animation from the screen as it was to the screen as it is.
///
/// It works on pictures alone. The controllers have already changed, so it can end at any moment.
struct Transition {
  /// How the new picture takes the place of the old.
  enum Motion {
    case slideLeft
    case slideRight
    case cover
    case uncover
  }

  static let frameInterval = Duration.milliseconds(16)
  /// The share of the way that each frame has gone, easing out.
  private static let percentages = [30, 55, 75, 88, 96]

  private let motion: Motion
  private let area: Rect
  private let old: CellGrid
  private var frame = 0

  init(_ motion: Motion, in area: Rect, from old: CellGrid) {
    self.motion = motion
    self.area = area.intersection(old.bounds)
    self.old = old
  }

  /// The next frame on the way to `new`, or nil once the animation is over.
  mutating func nextFrame(toward new: CellGrid) -> CellGrid? {
    guard frame < Self.percentages.count, new.size == old.size else { return nil }
    let dx = area.width * Self.percentages[frame] / 100
    let dy = area.height * Self.percentages[frame] / 100
    frame += 1
    let layers: [(grid: CellGrid, x: Int, y: Int)] =
      switch motion {
      case .slideLeft: [(old, -dx, 0), (new, area.width - dx, 0)]
      case .slideRight: [(old, dx, 0), (new, dx - area.width, 0)]
      case .cover: [(old, 0, 0), (new, 0, area.height - dy)]
      case .uncover: [(old, 0, dy)]
      }
    var picture = Painter.paint(over: new) { painter in
      for layer in layers { copy(layer.grid, with: painter, dx: layer.x, dy: layer.y) }
    }
    picture.cursor = nil
    return picture
  }

  private func copy(_ grid: CellGrid, with painter: Painter, dx: Int, dy: Int) {
    let painter = painter.clipped(to: area)
    for y in 0..<area.height {
      let cells = grid.row(area.minY + y).dropFirst(area.minX).prefix(area.width)
      painter.draw(cells, at: Point(x: dx, y: y + dy))
    }
  }
}
