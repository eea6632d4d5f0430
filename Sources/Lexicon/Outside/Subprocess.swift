import Glibc

/// Runs another program directly, with no shell, and cut off from the terminal.
package enum Subprocess {
  /// The path of a program in one of the folders of `searchPath`, which colons part.
  package static func program(named name: String, in searchPath: String) -> String? {
    searchPath.split(separator: ":").map { "\($0)/\(name)" }
      .first { $0.hasPrefix("/") && access($0, X_OK) == 0 }
  }

  /// Whether the program ran and succeeded. One that outlasts `patience` is killed.
  package static func run(_ arguments: [String], within patience: Duration) -> Bool {
    guard let process = spawn(arguments) else { return false }
    let deadline = ContinuousClock.now + patience
    var status: Int32 = 0
    while ContinuousClock.now < deadline {
      switch waitpid(process, &status, WNOHANG) {
      case process: return status == 0
      case -1 where errno != EINTR: return false
      default: usleep(2000)
      }
    }
    kill(process, SIGKILL)
    waitpid(process, &status, 0)
    return false
  }

  private static func spawn(_ arguments: [String]) -> pid_t? {
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for stream in [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO] {
      posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0)
    }
    let pointers = arguments.map { strdup($0) }
    defer { for pointer in pointers { free(pointer) } }
    var process: pid_t = 0
    let error = posix_spawn(&process, arguments[0], &actions, nil, pointers + [nil], environ)
    return error == 0 ? process : nil
  }
}
