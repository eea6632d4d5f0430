import FoundationEssentials
import Synchronization

/// A time that only moves when a test moves it. It starts on Monday 2027-01-04 at 10:00 UTC.
package final class TestClock: Sendable {
  private let seconds = Mutex(1_799_056_800.0)

  package init() {}

  package var now: Date { Date(timeIntervalSince1970: seconds.withLock { $0 }) }

  package func advance(days: Int = 0, hours: Int = 0, seconds: Int = 0) {
    self.seconds.withLock { $0 += Double((days * 24 + hours) * 3600 + seconds) }
  }
}
