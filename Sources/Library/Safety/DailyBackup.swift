import Dispatch
import Study
import Synchronization
import WordStore

/// The day's backup, made on another thread while the user studies.
package final class DailyBackup: Sendable {
  private let go = DispatchSemaphore(value: 0)
  private let work = DispatchGroup()
  private let failure = Mutex<(any Error)?>(nil)

  /// Starts the backup, which is nil when today has one or the store holds nothing to lose yet.
  package init?(of library: Library) {
    let backups = Backups(of: library.store.file)
    let today = library.today
    guard !library.store.isNew, !library.store.isReadOnly, !backups.hasDaily(on: today) else {
      return nil
    }
    DispatchQueue.global(qos: .utility).async(group: work) { [self] in
      // The first card has the machine to itself.
      _ = go.wait(timeout: .now() + .milliseconds(100))
      do {
        try backups.makeDaily(on: today)
      } catch {
        failure.withLock { $0 = error }
      }
    }
  }

  /// Begins without the pause, when no card is to be drawn.
  package func hurry() { go.signal() }

  /// Waits for the backup, and throws if it could not be made.
  package func finish() throws {
    hurry()
    work.wait()
    if let error = failure.withLock({ $0 }) { throw error }
  }
}
