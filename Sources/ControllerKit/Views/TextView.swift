/// Text to read, which wraps and scrolls. Make it first responder to have the arrows scroll it.
package final class TextView: ScrollView {
  package var textAlignment = TextAlignment.left
  /// Whether text shorter than the view stands in its middle.
  package var centersVertically = false

  private var typeset: (Int) -> [StyledText] = { _ in [] }
  private var cache: (size: Size, lines: [StyledText])?

  /// Shows running text.
  package func setText(_ text: StyledText) {
    setLines { text.wrapped(to: $0) }
  }

  /// Shows lines that are set for a given width, such as a table. The closure is kept.
  package func setLines(_ typeset: @escaping (_ width: Int) -> [StyledText]) {
    self.typeset = typeset
    cache = nil
  }

  /// The rows that the whole text needs.
  package func height(forWidth width: Int) -> Int {
    width > 0 ? typeset(width).count : 0
  }

  package override var contentHeight: Int { lines.count }

  package override func draw(with painter: Painter) {
    super.draw(with: painter)
    let lines = lines
    let area = bounds.inset(
      top: centersVertically ? max(0, bounds.height - lines.count) / 2 : 0,
      right: isScrollable ? Self.indicatorWidth : 0)
    for (y, line) in lines[visibleLines].enumerated() {
      painter.draw(line, in: area.row(y), alignment: textAlignment)
    }
  }

  private var lines: [StyledText] {
    if let cache, cache.size == bounds.size { return cache.lines }
    guard bounds.width > Self.indicatorWidth else { return [] }
    var lines = typeset(bounds.width)
    if lines.count > bounds.height { lines = typeset(bounds.width - Self.indicatorWidth) }
    cache = (bounds.size, lines)
    return lines
  }
}
