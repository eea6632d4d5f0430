import Glibc
import Testing

struct TerminalTests {
  var installation: Installation

  init() throws {
    installation = try Installation()
  }

  @Test mutating func `cards turn and flip, and come back where they were left, in any locale`()
    throws
  {
    let first = try Tmux(installation)
    try first.wait(for: "rēx")
    try first.press("Right", "Right", "Space")
    try first.wait(for: "soldier")
    try first.press("q")
    #expect(try first.statusOnceRestored() == 0)
    installation.environment["LANG"] = "C"
    try Tmux(installation).wait(for: "mīles")
  }

  @Test func `a killed drill goes on with every answer kept`() throws {
    let first = try Tmux(installation, "drill")
    try first.wait(for: "0 / 3")
    try first.press("Space", "y", "Space", "y")
    try first.wait(for: "2 / 3")
    kill(try first.processID, SIGKILL)
    #expect(try installation.answerCount == 2)
    try Tmux(installation).wait(for: "2 / 3")
  }

  @Test(arguments: [SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGABRT, SIGSEGV, SIGUSR1, SIGALRM, SIGTERM])
  func `a signal leaves the terminal as it was`(signal: Int32) throws {
    let terminal = try Tmux(installation)
    try terminal.wait(for: "rēx")
    kill(try terminal.processID, signal)
    #expect(try [0, 128 + Int(signal)].contains(terminal.statusOnceRestored()))
  }

  @Test func `the program ends when its terminal is lost`() throws {
    let terminal = try Tmux(installation)
    try terminal.wait(for: "rēx")
    let id = try terminal.processID
    try terminal.closeTerminal()
    try waitUntil("the program to end") { access("/proc/\(id)/exe", F_OK) != 0 }
    #expect(try installation.run("check").contains("is whole"))
  }

  @Test func `a paste is text in a field, and elsewhere nothing`() throws {
    let terminal = try Tmux(installation)
    try terminal.wait(for: "rēx")
    try terminal.paste("xq")
    try terminal.wait(for: "no field to paste into")
    try terminal.press("e", "Tab")
    try terminal.paste(", rūler\nchief\n")
    try terminal.wait(for: "king, rūler; chief")
  }

  @Test mutating func `the keypad, Ctrl-S, and keys that come in pieces all work`() throws {
    installation.environment["ESCDELAY"] = "5000"
    let terminal = try Tmux(installation)
    try terminal.wait(for: "rēx")
    try terminal.press("e", "Tab", "C-s", "KP1", "KP5", "KP0")
    for bytes in ["1b", "4f", "44", "c4", "81", "e9", "62"] { try terminal.press("-H", bytes) }
    try terminal.wait(for: "king15āb0")
    try terminal.press("KPEnter")
    try terminal.wait(for: "Saved")
  }

  @Test func `a terminal without an entry runs as its family does, or is named`() throws {
    try Tmux(installation, type: "xterm-unheard-of").wait(for: "rēx")
    try Tmux(installation, type: "foot-direct").wait(for: "rēx")
    try Tmux(installation, type: "football").wait(for: "TERM=football")
  }
}
