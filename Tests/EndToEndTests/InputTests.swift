import Testing

/// What only the ncurses driver can get wrong: the bytes that a real terminal sends.
struct InputTests {
  private let installation: Installation
  private let terminal: Tmux

  init() throws {
    installation = try Installation()
    terminal = try Tmux(installation)
    try terminal.wait(for: "rēx")
  }

  @Test func `a key that terminfo does not name is passed over whole`() throws {
    // Taken letter by letter, this would go back, turn a lesson, and quit.
    try terminal.press("-l", "\u{1B}[99q")
    try terminal.press("Space")
    try terminal.wait(for: "king")
  }

  @Test func `typed macrons arrive as letters`() throws {
    try terminal.press("-l", "/mīl")
    try terminal.wait(for: "1 found")
  }

  @Test func `the screen and the keys come back after Ctrl-Z`() throws {
    // The shell here has no job control, so the program is not stopped but goes straight on.
    try terminal.press("C-z")
    try terminal.press("Right", "Right")
    try terminal.wait(for: "mīles")
    try terminal.press("C-c")
    #expect(try [0, 130].contains(terminal.statusOnceRestored()))
  }
}
