import Glibc

extension StudyDay: CustomStringConvertible {
  package static let weekdayNames = [
    "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday",
  ]
  package static let monthNames = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
  ]

  /// Reads a date such as `2027-01-08`.
  package init?(date text: String) {
    let fields = text.split(separator: "-", omittingEmptySubsequences: false).map { Int($0) }
    guard fields.count == 3, let year = fields[0], let month = fields[1], let day = fields[2],
      Self.years.contains(year), (1...12).contains(month), (1...31).contains(day)
    else { return nil }
    var parts = tm()
    (parts.tm_year, parts.tm_mon, parts.tm_mday) = (
      Int32(year - 1900), Int32(month - 1), Int32(day)
    )
    self.init(rawValue: timegm(&parts) / Self.seconds)
    // A day beyond the end of its month has been carried into the next.
    guard parts.tm_mday == day else { return nil }
  }

  /// From 0 for Monday.
  package var weekday: Int { (rawValue % 7 + 10) % 7 }

  /// The Gregorian date; months and days count from 1.
  package var date: (year: Int, month: Int, day: Int) {
    var (time, parts) = (time_t(rawValue) &* Self.seconds, tm())
    gmtime_r(&time, &parts)
    return (Int(parts.tm_year) + 1900, Int(parts.tm_mon) + 1, Int(parts.tm_mday))
  }

  /// The date as `2027-01-08`.
  package var description: String {
    let (year, month, day) = date
    return "\(year)-\(month < 10 ? "0" : "")\(month)-\(day < 10 ? "0" : "")\(day)"
  }

  /// The date as `Friday 8 January`.
  package var spelledOut: String {
    "\(Self.weekdayNames[weekday]) \(date.day) \(Self.monthNames[date.month - 1])"
  }

  /// A clock that has lost its time starts in the small hours after the last day of 1969.
  private static let years = 1969...9999
  private static let seconds = 86_400
}
