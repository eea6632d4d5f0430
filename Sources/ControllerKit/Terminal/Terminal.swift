/// Something that the user or the terminal did.
package enum Event: Equatable {
  case key(Key)
  /// Text that was pasted, which never acts as keys.
  case paste(String)
  case click(Point)
  /// A notch of the wheel: 1 for down, -1 for up.
  case scroll(Int, at: Point)
  /// The size may have changed, and the screen needs drawing.
  case resize
  /// Ctrl-C, or the terminal has gone.
  case quit
}

/// Where frames go and events come from.
package protocol Terminal: AnyObject {
  var size: Size { get }
  /// Whether something has come since `nextEvent(timeout:)` last found nothing.
  var isEventWaiting: Bool { get }

  func show(_ frame: CellGrid)

  /// The next event, or nil if none comes in time. Without a timeout, nil means none ever will.
  func nextEvent(timeout: Duration?) -> Event?
}
