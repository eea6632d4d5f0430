import ControllerKit

/// A terminal that exists only in memory, on which tests drive the real run loop.
package final class MemoryTerminal: Terminal {
  package private(set) var size: Size
  /// What the screen shows.
  package private(set) var frame: CellGrid
  /// Called with every frame as it is shown.
  package var onShow: ((CellGrid) -> Void)?

  private var events: [Event] = []

  package init(columns: Int, rows: Int) {
    size = Size(width: columns, height: rows)
    frame = CellGrid(size: size)
  }

  /// The screen as lines of text.
  package var text: String { frame.lines.joined(separator: "\n") }

  package var isEventWaiting: Bool { !events.isEmpty }

  package func post(_ event: Event) {
    events.append(event)
  }

  package func resize(columns: Int, rows: Int) {
    size = Size(width: columns, height: rows)
    post(.resize)
  }

  package func show(_ frame: CellGrid) {
    self.frame = frame
    onShow?(frame)
  }

  package func nextEvent(timeout: Duration?) -> Event? {
    events.isEmpty ? nil : events.removeFirst()
  }
}
