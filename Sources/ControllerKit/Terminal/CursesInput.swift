import CNcurses
import Glibc

/// Turns what ncurses reads into events, without ever waiting for a key.
struct CursesInput {
  private static let keys: [Int32: Key] = [
    KEY_UP: .up, KEY_DOWN: .down, KEY_LEFT: .left, KEY_RIGHT: .right,
    KEY_HOME: .home, KEY_END: .end, KEY_PPAGE: .pageUp, KEY_NPAGE: .pageDown,
    KEY_ENTER: .enter, KEY_BTAB: .backTab, KEY_BACKSPACE: .backspace, KEY_DC: .delete, KEY_F1: .f1,
  ]

  private static let escape: Int32 = 0x1B
  /// In milliseconds: enough for the bytes of one key to arrive, and too few to notice after Esc.
  private static let usualEscapeDelay: Int32 = 8
  /// In milliseconds: a paste whose end was lost must not swallow the keys for ever.
  private static let longestPauseInPaste: Int32 = 2000
  private static let (pasteStart, pasteEnd) = ("[200~", Array("\u{1B}[201~".utf8))

  private var decoder = KeyDecoder()
  private let window: UnsafeMutablePointer<WINDOW>

  init(window: UnsafeMutablePointer<WINDOW>) {
    self.window = window
    cbreak()
    noecho()
    nonl()
    keypad(window, true)
    nodelay(window, true)
    // ncurses has read the variable, by which users of slow links ask for longer.
    if getenv("ESCDELAY") == nil { set_escdelay(Self.usualEscapeDelay) }
    typeahead(-1)
    mousemask(MOUSE_CLICK | MOUSE_WHEEL_UP | MOUSE_WHEEL_DOWN, nil)
    mouseinterval(0)
    // Ctrl-S, which people press to save, would freeze the screen.
    var modes = termios()
    tcgetattr(STDIN_FILENO, &modes)
    modes.c_iflag &= ~tcflag_t(IXON)
    tcsetattr(STDIN_FILENO, TCSANOW, &modes)
    def_prog_mode()
  }

  /// The next event that has already arrived. Input that means nothing here is passed over.
  mutating func read() -> Event? {
    while case let code = wgetch(window), code != ERR {
      if let event = event(for: code) { return event }
    }
    return nil
  }

  private mutating func event(for code: Int32) -> Event? {
    if code == Self.escape { return eventAfterEscape() }
    if code == KEY_MOUSE { return mouseEvent() }
    if let byte = UInt8(exactly: code) { return decoder.key(for: byte).map(Event.key) }
    return (Self.keys[code] ?? Self.keyBySequence(of: code)).map(Event.key)
  }

  /// Terminfo names the keypad's keys by their places, and not by what is printed on them.
  private static func keyBySequence(of code: Int32) -> Key? {
    guard let sequence = keybound(code, 0) else { return nil }
    defer { free(sequence) }
    return KeyDecoder.key(forSequence: String(String(cString: sequence).dropFirst()))
  }

  private func mouseEvent() -> Event? {
    var mouse = MEVENT()
    guard getmouse(&mouse) == OK else { return nil }
    let point = Point(x: Int(mouse.x), y: Int(mouse.y))
    if mouse.bstate & MOUSE_WHEEL_UP != 0 { return .scroll(-1, at: point) }
    if mouse.bstate & MOUSE_WHEEL_DOWN != 0 { return .scroll(1, at: point) }
    return mouse.bstate & MOUSE_CLICK != 0 ? .click(point) : nil
  }

  /// Reads a control sequence that ncurses does not know whole, or its parts would act as keys.
  private func eventAfterEscape() -> Event? {
    let next = wgetch(window)
    guard let opening = UInt8(exactly: next), "[O".utf8.contains(opening) else {
      if next != ERR { ungetch(next) }
      return .key(.escape)
    }
    let rest = bytes(pausingAtMost: get_escdelay()) { ($0.last ?? 0) >= 0x40 }
    let sequence = String(decoding: [opening] + rest, as: UTF8.self)
    guard sequence == Self.pasteStart else {
      return KeyDecoder.key(forSequence: sequence).map(Event.key)
    }
    func hasEnded(_ bytes: [UInt8]) -> Bool {
      bytes.reversed().starts(with: Self.pasteEnd.reversed())
    }
    let pasted = bytes(pausingAtMost: Self.longestPauseInPaste, until: hasEnded)
    return .paste(
      String(decoding: pasted.dropLast(hasEnded(pasted) ? Self.pasteEnd.count : 0), as: UTF8.self))
  }

  private func bytes(pausingAtMost delay: Int32, until isWhole: ([UInt8]) -> Bool) -> [UInt8] {
    wtimeout(window, delay)
    defer { nodelay(window, true) }
    var bytes: [UInt8] = []
    while !isWhole(bytes), case let code = wgetch(window), code != ERR {
      if let byte = UInt8(exactly: code) { bytes.append(byte) }
    }
    return bytes
  }
}
