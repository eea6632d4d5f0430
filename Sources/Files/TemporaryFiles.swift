import Glibc
import Synchronization

/// Sees to it that Ctrl-C, or another signal to end, leaves no temporary file behind.
package enum TemporaryFiles {
  /// Several times as many as are ever in use at once.
  private static let capacity = 64
  /// The handler can take no lock, so it reads this table as it is, and no path is ever freed.
  nonisolated(unsafe) private static let paths = {
    let table = UnsafeMutableBufferPointer<UnsafeMutablePointer<CChar>?>.allocate(
      capacity: capacity)
    table.initialize(repeating: nil)
    return table
  }()
  private static let writing = Mutex(())

  /// Installs the handlers. The program does this first, so that the screen's own lead to them.
  package static func watchSignals() {
    _ = paths
    for number in [SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM] {
      let previous = signal(number) { number in
        TemporaryFiles.removeAll()
        signal(number, SIG_DFL)
        raise(number)
      }
      // A signal that the process was told to ignore stays ignored.
      if unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
        signal(number, SIG_IGN)
      }
    }
  }

  /// Runs `body`, and removes whatever is at these paths when it or the process ends.
  /// A folder goes if the paths name all that is in it.
  package static func using<Result, Failure: Error>(
    _ names: [String], _ body: () throws(Failure) -> Result
  ) throws(Failure) -> Result {
    let slots = names.compactMap(claimSlot)
    defer {
      for name in names { unlink(name.systemPath) }
      for name in names { rmdir(name.systemPath) }
      writing.withLock { _ in
        for slot in slots { paths[slot] = nil }
      }
    }
    return try body()
  }

  private static func claimSlot(for name: String) -> Int? {
    writing.withLock { _ in
      guard let slot = paths.firstIndex(of: nil) else { return nil }
      paths[slot] = strdup(name.systemPath)
      return slot
    }
  }

  private static func removeAll() {
    for case let path? in paths { unlink(path) }
    for case let path? in paths { rmdir(path) }
  }
}
