import FoundationEssentials
import Glibc
import TestSupport

/// Another program, with its standard streams in files.
final class Subprocess {
  struct Outcome {
    /// The exit status, or 128 and the number of the signal that ended it.
    let status: Int32
    let output: String
    let errors: String
  }

  private(set) var id: pid_t = 0
  private let streams: TemporaryFolder

  /// Foundation's `Process` would pass on the test runner's blocked signals, which hangs tmux.
  init(_ words: [String], environment: [String: String], input: String = "") throws {
    streams = try TemporaryFolder()
    var actions = posix_spawn_file_actions_t()
    var attributes = posix_spawnattr_t()
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
    }
    posix_spawn_file_actions_addopen(&actions, 0, try streams.write("in", input), O_RDONLY, 0)
    posix_spawn_file_actions_addopen(&actions, 1, streams.path("out"), O_WRONLY | O_CREAT, 0o600)
    posix_spawn_file_actions_addopen(&actions, 2, streams.path("err"), O_WRONLY | O_CREAT, 0o600)
    var (none, all) = (sigset_t(), sigset_t())
    sigemptyset(&none)
    sigfillset(&all)
    posix_spawnattr_setsigmask(&attributes, &none)
    posix_spawnattr_setsigdefault(&attributes, &all)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))

    let arguments = words.map { strdup($0) }
    let variables = environment.map { strdup("\($0)=\($1)") }
    defer { for text in arguments + variables { free(text) } }
    let code = posix_spawnp(
      &id, words[0], &actions, &attributes, arguments + [nil], variables + [nil])
    guard code == 0 else { throw TestFailure("\(words[0]) did not start; `make test` provides it") }
  }

  func wait() throws -> Outcome {
    var status: Int32 = 0
    while waitpid(id, &status, 0) < 0, errno == EINTR {}
    func text(_ name: String) throws -> String {
      String(decoding: try Data(contentsOf: URL(filePath: streams.path(name))), as: UTF8.self)
    }
    let signal = status & 0x7F
    return Outcome(
      status: signal == 0 ? status >> 8 : 128 + signal, output: try text("out"),
      errors: try text("err"))
  }
}

struct TestFailure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) {
    self.description = description
  }
}

/// Polls until a condition holds. The deadline only keeps a broken run from hanging.
func waitUntil(_ what: @autoclosure () throws -> String, _ holds: () throws -> Bool) throws {
  let deadline = Date.now + 30
  while try !holds() {
    guard Date.now < deadline else { throw TestFailure("Gave up waiting for \(try what())") }
    usleep(2000)
  }
}
