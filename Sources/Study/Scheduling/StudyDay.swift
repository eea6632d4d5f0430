/// A day of study: a local date, which lasts until the small hours of the next.
package struct StudyDay: RawRepresentable, Hashable, Strideable, Sendable, Codable {
  /// Days since 1970-01-01.
  package let rawValue: Int

  package init(rawValue: Int) {
    self.rawValue = rawValue
  }

  package func advanced(by days: Int) -> StudyDay { StudyDay(rawValue: rawValue + days) }
  package func distance(to other: StudyDay) -> Int { other.rawValue - rawValue }

  package static func == (a: StudyDay, b: StudyDay) -> Bool { a.rawValue == b.rawValue }
  package static func < (a: StudyDay, b: StudyDay) -> Bool { a.rawValue < b.rawValue }
  package static func + (day: StudyDay, days: Int) -> StudyDay { day.advanced(by: days) }
  package static func - (day: StudyDay, days: Int) -> StudyDay { day.advanced(by: -days) }
  package static func - (a: StudyDay, b: StudyDay) -> Int { b.distance(to: a) }
}
