import CNcurses
import Glibc

/// The real terminal, through ncurses.
package final class CursesTerminal: Terminal {
  private let screen: OpaquePointer
  private let window: UnsafeMutablePointer<WINDOW>
  private var input: CursesInput
  private let usesColor: Bool
  /// What ncurses has been given, so that only changed rows need converting.
  private var shown: CellGrid?

  /// Takes over the terminal for the length of `body`, and gives it back however that ends.
  package static func withTerminal(_ body: (CursesTerminal) throws -> Void) throws {
    let terminal = try CursesTerminal()
    defer { terminal.close() }
    try body(terminal)
  }

  private init() throws {
    guard isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1,
      let output = fdopen(STDOUT_FILENO, "w"), let keyboard = fdopen(STDIN_FILENO, "r")
    else { throw TerminalError.notATerminal }
    _ = CharacterLocale.isUTF8
    let type = Self.environment("TERM")
    // Before ncurses starts, which then installs no handlers of its own.
    TerminalSignals.install()
    var opened: OpaquePointer?
    for entry in Terminfo.entries(for: type) where opened == nil {
      opened = newterm(entry, output, keyboard)
    }
    guard let screen = opened else {
      TerminalSignals.uninstall()
      throw TerminalError.unknownType(type)
    }
    guard Terminfo.canMoveCursor, let window = newwin(0, 0, 0, 0) else {
      endwin()
      TerminalSignals.uninstall()
      throw TerminalError.cannotMoveCursor(type)
    }
    TerminalSignals.setFarewell(Terminfo.farewell)
    self.screen = screen
    self.window = window
    input = CursesInput(window: window)
    usesColor = Self.environment("NO_COLOR").isEmpty && Self.startColors()
    markPastes(true)
  }

  private func close() {
    markPastes(false)
    endwin()
    delscreen(screen)
    TerminalSignals.uninstall()
  }

  package var size: Size {
    var reported = winsize()
    guard ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &reported) == 0, reported.ws_col > 0,
      reported.ws_row > 0
    else { return cursesSize }
    return Size(width: Int(reported.ws_col), height: Int(reported.ws_row))
  }

  private var cursesSize: Size { Size(width: Int(getmaxx(window)), height: Int(getmaxy(window))) }

  // MARK: Output

  package func show(_ frame: CellGrid) {
    if frame.size != cursesSize {
      resize_term(Int32(frame.size.height), Int32(frame.size.width))
      wresize(window, Int32(frame.size.height), Int32(frame.size.width))
      repaintEverything()
    }
    for y in 0..<frame.size.height where shown?.size != frame.size || shown?.row(y) != frame.row(y)
    {
      write(frame.row(y), at: y)
    }
    if frame.cursor == nil { curs_set(0) }
    wmove(window, Int32(frame.cursor?.y ?? 0), Int32(frame.cursor?.x ?? 0))
    wrefresh(window)
    if frame.cursor != nil { curs_set(1) }
    shown = frame
  }

  private func repaintEverything() {
    shown = nil
    clearok(window, true)
  }

  private func write(_ row: ArraySlice<Cell>, at y: Int) {
    var line: [cchar_t] = []
    line.reserveCapacity(row.count)
    var scalars: [wchar_t] = []
    for cell in row where cell.width > 0 {
      scalars.removeAll(keepingCapacity: true)
      for scalar in cell.text.unicodeScalars { scalars.append(wchar_t(scalar.value)) }
      scalars.append(0)
      var character = cchar_t()
      let pair = usesColor ? cell.style.color?.rawValue ?? 0 : 0
      setcchar(&character, scalars, Self.attributes(for: cell.style.traits), pair, nil)
      line.append(character)
    }
    wmove(window, Int32(y), 0)
    wadd_wchnstr(window, line, Int32(line.count))
  }

  private static func attributes(for traits: Style.Traits) -> attr_t {
    var attributes: attr_t = 0
    if traits.contains(.bold) { attributes |= ATTRIBUTE_BOLD }
    if traits.contains(.dim) { attributes |= ATTRIBUTE_DIM }
    if traits.contains(.italic) { attributes |= ATTRIBUTE_ITALIC }
    if traits.contains(.underline) { attributes |= ATTRIBUTE_UNDERLINE }
    if traits.contains(.reverse) { attributes |= ATTRIBUTE_REVERSE }
    return attributes
  }

  /// Gives each colour the pair of its own number, on the terminal's own background.
  private static func startColors() -> Bool {
    guard has_colors(), start_color() == OK, use_default_colors() == OK else { return false }
    for color in Color.allCases { init_pair(color.rawValue, color.rawValue, -1) }
    return true
  }

  // MARK: Input

  package var isEventWaiting: Bool { TerminalSignals.wouldWake }

  package func nextEvent(timeout: Duration?) -> Event? {
    while true {
      if let event = input.read() { return event }
      switch TerminalSignals.wait(timeout: timeout) {
      case .input:
        continue
      case .timeout:
        return nil
      case .end:
        return .quit
      case .suspension:
        markPastes(false)
        endwin()
        TerminalSignals.suspend()
        fallthrough
      case .disturbance:
        reset_prog_mode()
        markPastes(true)
        repaintEverything()
        return .resize
      }
    }
  }

  private func markPastes(_ isOn: Bool) {
    let request = Terminfo.markingPastes(isOn)
    _ = Glibc.write(STDOUT_FILENO, request, request.utf8.count)
  }

  private static func environment(_ name: String) -> String {
    getenv(name).map { String(cString: $0) } ?? ""
  }
}
