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
      (1970...9999).contains(year), (1...12).contains(month),
      (1...Self.monthLengths(in: year)[month - 1]).contains(day)
    else { return nil }
    let earlierMonths = Self.monthLengths(in: year).prefix(month - 1).reduce(0, +)
    self.init(rawValue: Self.firstDay(of: year) + earlierMonths + day - 1)
  }

  /// From 0 for Monday.
  package var weekday: Int { (rawValue % 7 + 10) % 7 }

  /// The Gregorian date; months and days count from 1.
  package var date: (year: Int, month: Int, day: Int) {
    var year = 1970 + rawValue / 365 + 1
    while Self.firstDay(of: year) > rawValue { year -= 1 }
    var day = rawValue - Self.firstDay(of: year)
    var month = 0
    let lengths = Self.monthLengths(in: year)
    while month < 11, day >= lengths[month] {
      day -= lengths[month]
      month += 1
    }
    return (year, month + 1, day + 1)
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

  private static func firstDay(of year: Int) -> Int {
    func leapYears(before year: Int) -> Int { (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400 }
    return (year - 1970) * 365 + leapYears(before: year) - leapYears(before: 1970)
  }

  private static func monthLengths(in year: Int) -> [Int] {
    let february = firstDay(of: year + 1) - firstDay(of: year) - 337
    return [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
  }
}
