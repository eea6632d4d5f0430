/// A row of titles of which one is current: the tabs of a tab bar, or the index of a table.
final class SegmentedBar: View {
  var titles: [String] = []
  var selectedIndex: Int?
  /// The space between titles where there is room for it.
  var preferredGap = 1
  var minimumGap = 0
  var onSelect: ((Int) throws -> Void)?

  /// Where each title stands. Too many for the row are shifted to keep the current one in view.
  var segments: [Rect] {
    let spare = bounds.width - titles.reduce(0) { $0 + $1.cellWidth }
    let gap = max(minimumGap, min(preferredGap, spare / max(1, titles.count - 1)))
    var x = 0
    let frames = titles.map { title in
      defer { x += title.cellWidth + gap }
      return Rect(x: x, y: 0, width: title.cellWidth, height: 1)
    }
    guard let selectedIndex, frames.indices.contains(selectedIndex) else { return frames }
    let centring = frames[selectedIndex].minX - (bounds.width - frames[selectedIndex].width) / 2
    let shift = max(0, min(centring, x - gap - bounds.width))
    return frames.map { $0.offsetBy(dx: -shift, dy: 0) }
  }

  /// With a second row, the bar has a rule that is heavy under the current title.
  override func draw(with painter: Painter) {
    let hasRule = bounds.height > 1
    painter.fill(bounds.row(1), with: "─", style: .secondary)
    for (index, frame) in segments.enumerated() {
      let isCurrent = index == selectedIndex
      let current = hasRule ? Style.selected : Style.selected.adding(.underline)
      painter.draw(StyledText(titles[index], style: isCurrent ? current : .secondary), in: frame)
      if isCurrent { painter.fill(frame.offsetBy(dx: 0, dy: 1), with: "━", style: .accent) }
    }
  }

  override func mouseDown(at point: Point) throws -> Bool {
    if let index = segments.firstIndex(where: { $0.contains(Point(x: point.x, y: 0)) }) {
      try onSelect?(index)
    }
    return true
  }
}
