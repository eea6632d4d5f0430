import FoundationEssentials
import Glibc

/// The time and the local time zone.
package struct Clock: Sendable {
  package let now: @Sendable () -> Date
  /// The seconds by which the local clock is ahead of UTC at a time.
  package let utcOffset: @Sendable (Date) -> Int

  package init(
    now: @escaping @Sendable () -> Date, utcOffset: @escaping @Sendable (Date) -> Int = { _ in 0 }
  ) {
    self.now = now
    self.utcOffset = utcOffset
  }

  /// The zone comes from the C library: in a static binary `TimeZone.current` is always GMT.
  package static let system = Clock(
    now: { Date(milliseconds: Date.now.milliseconds) },
    utcOffset: { date in
      var seconds = time_t(date.timeIntervalSince1970)
      var local = tm()
      return localtime_r(&seconds, &local) == nil ? 0 : local.tm_gmtoff
    })
}
