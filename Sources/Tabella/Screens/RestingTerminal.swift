import ControllerKit

/// A terminal that tells when its user pauses.
final class RestingTerminal: Terminal {
  /// Longer than the gap between the repeats of a key that is held down.
  private static let pause = Duration.milliseconds(200)

  private let terminal: any Terminal
  private let rest: () -> Void

  init(_ terminal: any Terminal, rest: @escaping () -> Void) {
    self.terminal = terminal
    self.rest = rest
  }

  var size: Size { terminal.size }

  func show(_ frame: CellGrid) { terminal.show(frame) }

  func nextEvent(timeout: Duration?) -> Event? {
    if let event = terminal.nextEvent(timeout: timeout ?? Self.pause) { return event }
    guard timeout == nil else { return nil }
    rest()
    return terminal.nextEvent(timeout: nil)
  }
}
