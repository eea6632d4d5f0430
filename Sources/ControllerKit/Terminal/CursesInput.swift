import CNcurses

/// Turns what ncurses reads into events, without ever waiting for a key.
struct CursesInput {
  private static let keys: [Int32: Key] = [
    KEY_UP: .up, KEY_DOWN: .down, KEY_LEFT: .left, KEY_RIGHT: .right,
    KEY_HOME: .home, KEY_END: .end, KEY_PPAGE: .pageUp, KEY_NPAGE: .pageDown,
    KEY_ENTER: .enter, KEY_BTAB: .backTab, KEY_BACKSPACE: .backspace, KEY_DC: .delete, KEY_F1: .f1,
  ]

  /// Sequences that terminals send although their terminfo entry names another.
  private static let strayKeys: [String: Key] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end,
    "1~": .home, "4~": .end, "7~": .home, "8~": .end, "11~": .f1,
  ]

  private let window: UnsafeMutablePointer<WINDOW>

  init(window: UnsafeMutablePointer<WINDOW>) {
    self.window = window
    cbreak()
    noecho()
    nonl()
    keypad(window, true)
    nodelay(window, true)
    // Long enough for the bytes of one key to arrive, and short enough for Esc to feel instant.
    set_escdelay(8)
    typeahead(-1)
    mousemask(MOUSE_CLICK | MOUSE_WHEEL_UP | MOUSE_WHEEL_DOWN, nil)
    mouseinterval(0)
    def_prog_mode()
  }

  /// The next event that has already arrived. Input that means nothing here is passed over.
  func read() -> Event? {
    var code: wint_t = 0
    while case let status = wget_wch(window, &code), status != ERR {
      let event =
        status == KEY_CODE_YES ? event(forKeyCode: Int32(code)) : key(for: code).map(Event.key)
      if let event { return event }
    }
    return nil
  }

  private func event(forKeyCode code: Int32) -> Event? {
    guard code == KEY_MOUSE else { return Self.keys[code].map(Event.key) }
    var mouse = MEVENT()
    guard getmouse(&mouse) == OK else { return nil }
    let point = Point(x: Int(mouse.x), y: Int(mouse.y))
    if mouse.bstate & MOUSE_WHEEL_UP != 0 { return .scroll(-1, at: point) }
    if mouse.bstate & MOUSE_WHEEL_DOWN != 0 { return .scroll(1, at: point) }
    return mouse.bstate & MOUSE_CLICK != 0 ? .click(point) : nil
  }

  private func key(for code: wint_t) -> Key? {
    switch code {
    case 0x0A, 0x0D: .enter
    case 0x09: .tab
    case 0x08, 0x7F: .backspace
    case 0x1B: keyAfterEscape()
    case 0x01...0x1A: .control(Character(Unicode.Scalar(UInt8(code) + 0x60)))
    case 0x00..<0x20, 0x80..<0xA0: nil
    default: Unicode.Scalar(code).map { .character(Character($0)) }
    }
  }

  /// Reads a control sequence that ncurses does not know whole, or its parts would act as keys.
  private func keyAfterEscape() -> Key? {
    var code: wint_t = 0
    let status = wget_wch(window, &code)
    guard status == OK, code == UInt8(ascii: "[") else {
      if status == OK { unget_wch(wchar_t(code)) }
      if status == KEY_CODE_YES { ungetch(Int32(code)) }
      return .escape
    }
    var sequence = ""
    while wget_wch(window, &code) == OK, let scalar = Unicode.Scalar(code) {
      sequence.unicodeScalars.append(scalar)
      if code >= 0x40 { break }
    }
    return Self.strayKeys[sequence]
  }
}
