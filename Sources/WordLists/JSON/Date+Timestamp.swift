import FoundationEssentials
import Study

// Foundation's ISO 8601 style truncates fractions, so a time would lose a millisecond on its way.
extension Date {
  /// The times that an imported history may hold, in seconds: those that fall in the years 1970
  /// to 9999 in every time zone.
  static let plausibleSeconds = 172_800...253_402_000_000

  /// The time in ISO 8601, in UTC: `2027-01-04T20:00:00.000Z`.
  var timestamp: String {
    func padded(_ value: Int, to width: Int = 2) -> String {
      String(repeating: "0", count: width - String(value).count) + String(value)
    }
    let (day, rest) = max(0, milliseconds).quotientAndRemainder(dividingBy: 86_400_000)
    let clock = [rest / 3_600_000, rest / 60_000 % 60, rest / 1000 % 60].map { padded($0) }
    return
      "\(StudyDay(rawValue: day))T\(clock.joined(separator: ":")).\(padded(rest % 1000, to: 3))Z"
  }

  /// Reads a `timestamp`, with or without its fraction of a second.
  init?(timestamp: String) {
    let halves = timestamp.split(separator: "T")
    guard halves.count == 2, halves[1].hasSuffix("Z"), let day = StudyDay(date: String(halves[0]))
    else { return nil }
    let clock = halves[1].dropLast().split(separator: ":")
    guard clock.count == 3, let hour = Int(clock[0]), let minute = Int(clock[1]),
      let second = Double(clock[2]),
      (0..<24).contains(hour), (0..<60).contains(minute), (0..<61).contains(second)
    else { return nil }
    let minutes = (day.rawValue * 24 + hour) * 60 + minute
    // Whatever a wrong clock wrote into an export must come back from it.
    guard (0...Self.plausibleSeconds.upperBound).contains(minutes * 60) else { return nil }
    self.init(milliseconds: minutes * 60_000 + Int((second * 1000).rounded()))
  }
}
