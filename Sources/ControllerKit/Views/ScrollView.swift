/// A view onto more lines than it has rows. Subclasses draw the lines from `contentOffset` on.
open class ScrollView: View {
  /// The columns at the right that the scroll indicator and its gap take.
  package static let indicatorWidth = 2

  /// How hard the arrows hold their place in the toolbar.
  package var scrollPriority = KeyCommand.Priority.normal

  private var wantedOffset = 0

  /// The number of lines in all.
  open var contentHeight: Int { 0 }

  /// The part of the view in which the lines show.
  open var viewport: Rect { bounds }

  /// The first line in view.
  package var contentOffset: Int {
    get { clamped(wantedOffset) }
    set { wantedOffset = clamped(newValue) }
  }

  package var isScrollable: Bool { contentHeight > viewport.height }

  package var visibleLines: Range<Int> {
    contentOffset..<min(contentHeight, contentOffset + viewport.height)
  }

  /// Scrolls no further than it takes to bring a line into view.
  package func scrollToVisible(line: Int) {
    contentOffset = min(line, max(contentOffset, line - viewport.height + 1))
  }

  open override var keyCommands: [KeyCommand] {
    guard isScrollable else { return [] }
    let page = max(1, viewport.height - 1)
    return [
      KeyCommand(.up, title: "scroll", help: "Scroll up", priority: scrollPriority) {
        self.contentOffset -= 1
      },
      KeyCommand(.down, title: "scroll", help: "Scroll down", priority: scrollPriority) {
        self.contentOffset += 1
      },
      KeyCommand(.pageUp, title: "page up", priority: .hidden) { self.contentOffset -= page },
      KeyCommand(.pageDown, title: "page down", priority: .hidden) { self.contentOffset += page },
    ].listed(under: .moving)
  }

  open override func scrollWheel(by notches: Int) throws -> Bool {
    contentOffset += 3 * notches
    return isScrollable
  }

  /// Draws the scroll indicator; call it from an override.
  open override func draw(with painter: Painter) {
    let rows = viewport.height
    guard isScrollable, rows > 0 else { return }
    let length = max(1, rows * rows / contentHeight)
    let start = (rows - length) * contentOffset / (contentHeight - rows)
    let track = Rect(x: bounds.maxX - 1, y: viewport.minY, width: 1, height: rows)
    painter.fill(track, with: "│", style: .secondary)
    painter.fill(track.inset(top: start, bottom: rows - start - length), with: "┃")
  }

  private func clamped(_ offset: Int) -> Int {
    max(0, min(offset, contentHeight - viewport.height))
  }
}
