/// Holds a split controller's second pane: in a box that points at something, or behind a rule.
final class PopoverView: View {
  enum Edge { case side, foot }

  private enum Placement {
    case docked(Edge)
    case below(arrowX: Int)
    case above(arrowX: Int)
  }

  private var placement = Placement.docked(.side)

  func dock(in frame: Rect, at edge: Edge) {
    self.frame = frame
    placement = .docked(edge)
  }

  /// Goes below the source if the content fits there, and otherwise where there is more room.
  func float(_ content: ViewController, pointingAt source: Rect, in area: Rect) {
    let (above, below) = (source.minY - area.minY, area.maxY - source.maxY)
    let available = Size(width: area.width - 4, height: max(above, below) - 2)
    let size = content.preferredContentSize(fitting: available).limited(to: available)
    let (width, height) = (size.width + 4, size.height + 2)
    let target = source.minX + source.width / 2
    let x = max(area.minX, min(target - width / 2, area.maxX - width))
    let arrowX = max(1, min(target - x, width - 2))
    let fitsBelow = height <= below
    frame = Rect(
      x: x, y: fitsBelow ? source.maxY : source.minY - height, width: width, height: height)
    placement = fitsBelow ? .below(arrowX: arrowX) : .above(arrowX: arrowX)
  }

  override func layoutSubviews() {
    let content =
      switch placement {
      case .docked(.side): bounds.inset(left: 2)
      case .docked(.foot): bounds.inset(top: 1)
      case .below, .above: bounds.insetBy(dx: 2, dy: 1)
      }
    for subview in subviews { subview.frame = content }
  }

  override func draw(with painter: Painter) {
    switch placement {
    case .docked(.foot):
      painter.fill(bounds.row(0), with: "─", style: .secondary)
    case .docked(.side):
      painter.fill(Rect(x: 0, y: 0, width: 1, height: bounds.height), with: "│", style: .secondary)
    case .below(let x):
      drawBox(arrow: "┴", at: Point(x: x, y: 0), with: painter)
    case .above(let x):
      drawBox(arrow: "┬", at: Point(x: x, y: bounds.height - 1), with: painter)
    }
  }

  private func drawBox(arrow: String, at point: Point, with painter: Painter) {
    painter.fill(bounds)
    painter.drawBorder(bounds, style: .accent)
    painter.draw(StyledText(arrow, style: .accent), at: point)
  }
}
