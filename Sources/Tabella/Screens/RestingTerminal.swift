import ControllerKit

/// A terminal that tells when its user pauses.
final class RestingTerminal: Terminal {
  /// What is to follow a pause.
  enum Rest {
    case untilKey, again, redraw
  }

  /// Longer than the gap between the repeats of a key that is held down.
  private static let pause = Duration.milliseconds(200)

  var userDidPause: () -> Rest = { .untilKey }

  private let terminal: any Terminal

  init(_ terminal: any Terminal) {
    self.terminal = terminal
  }

  var size: Size { terminal.size }
  var isEventWaiting: Bool { terminal.isEventWaiting }

  func show(_ frame: CellGrid) { terminal.show(frame) }

  func nextEvent(timeout: Duration?) -> Event? {
    guard timeout == nil else { return terminal.nextEvent(timeout: timeout) }
    while true {
      if let event = terminal.nextEvent(timeout: Self.pause) { return event }
      switch userDidPause() {
      case .untilKey: return terminal.nextEvent(timeout: nil)
      case .again: continue
      case .redraw: return .resize
      }
    }
  }
}
