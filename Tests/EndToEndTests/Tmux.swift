import FoundationEssentials
import Glibc
import TestSupport

/// The program in a real terminal, under a shell that notes the terminal's modes around it.
final class Tmux {
  private let folder: TemporaryFolder
  private let environment: [String: String]

  init(_ installation: Installation, _ words: String..., type: String? = nil) throws {
    folder = try TemporaryFolder()
    environment = installation.environment
    let program = (type.map { ["env", "TERM=\($0)"] } ?? []) + [Installation.program]
    let script = """
      trap : INT QUIT; ulimit -c 0; stty -g >before
      sh -c 'echo $$ >pid; exec "$@"' sh "$@"
      status=$?; stty -g >after; echo $status >s; mv s status; read line
      """
    try tmux(
      [
        "new-session", "-d", "-c", folder.path, "-x", "80", "-y", "24", "sh", "-c", script, "sh",
      ] + program + words)
  }

  deinit {
    _ = try? tmux(["kill-server"])
  }

  var screen: String {
    get throws { try tmux(["capture-pane", "-p"]) }
  }

  var processID: pid_t {
    get throws { pid_t(try file("pid")) ?? .max }
  }

  func press(_ keys: String...) throws {
    try tmux(["send-keys"] + keys)
  }

  func paste(_ text: String) throws {
    try tmux(["set-buffer", text])
    try tmux(["paste-buffer", "-p"])
  }

  func wait(for text: String) throws {
    try waitUntil("“\(text)” on\n\(try screen)") { try screen.contains(text) }
  }

  /// Waits for the program to end and the terminal to be as it was, and returns the exit status.
  func statusOnceRestored() throws -> Int? {
    try waitUntil("the end of\n\(try screen)") { access(folder.path("status"), F_OK) == 0 }
    try waitUntil("the terminal to be restored") {
      try file("before") == file("after")
        && tmux(["display", "-p", "#{alternate_on}#{cursor_flag}#{mouse_any_flag}"]) == "010\n"
    }
    return Int(try file("status"))
  }

  func closeTerminal() throws {
    try tmux(["kill-server"])
  }

  private func file(_ name: String) throws -> String {
    try String(contentsOfFile: folder.path(name), encoding: .utf8).filter { !$0.isNewline }
  }

  @discardableResult
  private func tmux(_ words: [String]) throws -> String {
    let prefix = ["tmux", "-u", "-f", "/dev/null", "-S", folder.path("socket")]
    return try Subprocess(prefix + words, environment: environment).wait().output
  }
}
