import CNcurses

/// What the terminal's description says, and which description to take.
enum Terminfo {
  /// Terminals that bring an entry of their own, which a server seldom has, and what they imitate.
  private static let nearestEntries: [Substring: String] = [
    "xterm": "xterm-256color", "foot": "xterm-256color", "alacritty": "xterm-256color",
    "wezterm": "xterm-256color", "screen": "screen-256color", "tmux": "screen-256color",
  ]

  /// The entries to try for a value of `TERM`, best first.
  static func entries(for type: String) -> [String] {
    type.isEmpty ? [] : [type] + [nearestEntries[type.prefix(while: \.isLetter)]].compactMap(\.self)
  }

  static var canMoveCursor: Bool { !capability("cup").isEmpty }

  /// Asks the terminal to mark where a paste starts and ends, or no longer to. Few entries
  /// describe this, and an ANSI terminal that does not know it passes over it.
  static func markingPastes(_ isOn: Bool) -> String {
    capability("cup").hasPrefix("\u{1B}[") ? "\u{1B}[?2004\(isOn ? "h" : "l")" : ""
  }

  /// What gives the screen back, for a signal handler that may not call `endwin`.
  static var farewell: String {
    let mouseOff = capability("kmous").isEmpty ? "" : "\u{1B}[?1006l\u{1B}[?1000l"
    return markingPastes(false) + mouseOff
      + ["sgr0", "cnorm", "rmkx", "rmcup"].map(capability).joined()
  }

  /// A terminfo string without its request for padding, or "" if the terminal lacks it.
  private static func capability(_ name: String) -> String {
    guard let value = tigetstr(name), Int(bitPattern: value) != -1 else { return "" }
    return String(String(cString: value).prefix { $0 != "$" })
  }
}
