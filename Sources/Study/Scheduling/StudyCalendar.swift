import FoundationEssentials

/// Divides time into study days, which turn at a fixed hour of the local clock.
package struct StudyCalendar: Sendable {
  private let turn: Double
  private let utcOffset: @Sendable (Date) -> Int

  /// `utcOffset` gives the seconds by which the local clock is ahead of UTC at a time.
  package init(dayStarts hour: Int = 4, utcOffset: @escaping @Sendable (Date) -> Int = { _ in 0 }) {
    turn = Double(hour * 3600)
    self.utcOffset = utcOffset
  }

  package func day(of time: Date) -> StudyDay {
    let clock = time.timeIntervalSince1970 + Double(utcOffset(time))
    return StudyDay(rawValue: Int(((clock - turn) / Self.dayLength).rounded(.down)))
  }

  /// The first moment of a day.
  package func start(of day: StudyDay) -> Date {
    let clock = Date(timeIntervalSince1970: Double(day.rawValue) * Self.dayLength + turn)
    // Around a change of the clocks either offset may be the one in force at the turn.
    let early = clock - Double(utcOffset(clock - Self.dayLength))
    let late = clock - Double(utcOffset(clock + Self.dayLength))
    return self.day(of: min(early, late)) == day ? min(early, late) : max(early, late)
  }

  private static let dayLength = 86_400.0
}
