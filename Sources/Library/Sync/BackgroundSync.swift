import Dispatch
import Sync
import Synchronization

/// A sync with the remembered folder, on a thread and a connection of its own.
package final class BackgroundSync: Sendable {
  private let work = DispatchGroup()
  private let result = Mutex<Result<SyncReport, any Error>?>(nil)

  /// Starts the sync, which is nil when no folder is remembered or nothing can be saved.
  package init?(of library: Library) throws {
    guard !library.store.isReadOnly, try library.syncFolder() != nil else { return nil }
    // A store that has gone from its place must not be made anew there.
    try library.store.checkInPlace()
    let (path, clock) = (library.store.file.path, library.clock)
    DispatchQueue.global(qos: .utility).async(group: work) { [self] in
      let outcome = Result { try Library(path: path, clock: clock, bundledDeck: nil).sync() }
      result.withLock { $0 = outcome }
    }
  }

  /// What came of it, if it ends in time.
  package func outcome(waiting milliseconds: Int) -> Result<SyncReport, any Error>? {
    _ = work.wait(timeout: .now() + .milliseconds(milliseconds))
    return result.withLock { $0 }
  }

  /// Waits for the end.
  package func finish() -> Result<SyncReport, any Error>? {
    work.wait()
    return result.withLock { $0 }
  }
}
