/// Why the program cannot take over the screen.
package nonisolated enum TerminalError: Error, Equatable, CustomStringConvertible {
  case notATerminal
  case unknownType(String)
  case cannotMoveCursor(String)

  package var description: String {
    switch self {
    case .notATerminal:
      "The full-screen program needs a terminal for both its input and its output."
    case .unknownType(""):
      "TERM is not set. Set it to the type of your terminal, such as xterm-256color."
    case .unknownType(let name):
      "The terminal type TERM=\(name) is not known here. Try TERM=xterm-256color."
    case .cannotMoveCursor(let name):
      "A terminal of type TERM=\(name) cannot show a full screen. Try TERM=xterm-256color."
    }
  }
}
