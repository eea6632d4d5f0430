import FoundationEssentials
import Study
import Testing

struct StudyDayTests {
  /// New York in 2027.
  func newYork(dayStarts hour: Int = 4) throws -> StudyCalendar {
    let summer = try time("2027-03-14T07:00:00Z")..<time("2027-11-07T06:00:00Z")
    return StudyCalendar(dayStarts: hour) { summer.contains($0) ? -4 * 3600 : -5 * 3600 }
  }

  @Test(arguments: [
    ("2027-03-14T07:50:00Z", "2027-03-13"), ("2027-03-14T08:10:00Z", "2027-03-14"),
    ("2027-11-07T08:50:00Z", "2027-11-06"), ("2027-11-07T09:00:00Z", "2027-11-07"),
  ])
  func `the day turns at four on the local clock`(moment: String, day: String) throws {
    #expect(try newYork().day(of: time(moment)).description == day)
  }

  @Test(arguments: [0, 1, 2, 3, 4, 23])
  func `each day starts where the one before ends`(hour: Int) throws {
    let calendar = try newYork(dayStarts: hour)
    let first = try #require(StudyDay(date: "2027-01-01"))
    for day in first...(first + 365) {
      #expect(calendar.day(of: calendar.start(of: day)) == day)
      #expect(calendar.day(of: calendar.start(of: day) - 1) == day - 1)
    }
  }

  @Test func `dates are written and read back`() {
    for day in stride(from: 0, to: 60_000, by: 13).map(StudyDay.init(rawValue:)) {
      let noon = Date(timeIntervalSince1970: Double(day.rawValue * 86_400 + 43_200))
      #expect(noon.formatted(.iso8601).hasPrefix(day.description))
      #expect(StudyDay(date: day.description) == day)
    }
  }

  @Test(arguments: [
    ("friday", "2027-01-08"), ("Mon", "2027-01-11"), ("tomorrow", "2027-01-05"),
    ("2028-02-29", "2028-02-29"), ("2027-02-29", nil), ("8/1/2027", nil), ("t", nil),
    ("this Friday", "2027-01-08"), ("next friday", "2027-01-15"), ("next monday", "2027-01-11"),
    ("friday next week", "2027-01-15"), ("in 3 days", "2027-01-07"), ("in two weeks", "2027-01-18"),
    ("feb 5", "2027-02-05"), ("5th of February", "2027-02-05"), ("Fri. Feb. 5", "2027-02-05"),
    ("Sept 5, 2028", "2028-09-05"), ("jan 3", "2028-01-03"), ("jan 4", "2027-01-04"),
    ("feb 29", "2028-02-29"), ("the 2nd", "2027-02-02"), ("feb 30", nil), ("feb", nil), ("5", nil),
    ("next", nil), ("", nil), ("in 99999999999999999 weeks", nil),
  ])
  func `a day is named by date or weekday`(text: String, expected: String?) throws {
    let monday = try #require(StudyDay(date: "2027-01-04"))
    #expect(StudyDay(text, today: monday)?.description == expected)
  }
}
