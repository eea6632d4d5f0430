/// Text that wraps to the view's width, and ends in an ellipsis if the rows run out.
package final class Label: View {
  package var text: StyledText
  package var textAlignment: TextAlignment

  package init(_ text: StyledText = "", alignment: TextAlignment = .left) {
    self.text = text
    self.textAlignment = alignment
    super.init()
  }

  /// The rows that the whole text needs.
  package func height(forWidth width: Int) -> Int {
    text.isEmpty ? 0 : text.wrapped(to: width).count
  }

  package override func draw(with painter: Painter) {
    let lines = text.wrapped(to: bounds.width)
    for y in 0..<min(lines.count, bounds.height) {
      let isLastRow = y == bounds.height - 1
      let line = isLastRow ? lines[y...].prefix(2).joined(separator: " ") : lines[y]
      painter.draw(line, in: bounds.row(y), alignment: textAlignment)
    }
  }
}
