import FoundationEssentials
import Study

extension Date {
  /// The times that an imported history may hold, in seconds: those that fall in the years 1970
  /// to 9999 in every time zone.
  static let plausibleSeconds = 172_800...253_402_000_000

  private static let timestampStyle = ISO8601FormatStyle(includingFractionalSeconds: true)
  /// The style cuts a fraction off, and a `Double` may lie just below its millisecond.
  private static let quarterMillisecond = 0.00025

  /// The time in ISO 8601, in UTC: `2027-01-04T20:00:00.000Z`.
  var timestamp: String {
    Self.timestampStyle.format(Date(milliseconds: max(0, milliseconds)) + Self.quarterMillisecond)
  }

  /// Reads a time in ISO 8601, with or without a fraction of a second.
  init?(timestamp: String) {
    // Whatever a wrong clock wrote into an export must come back from it.
    guard let time = try? Self.timestampStyle.parse(timestamp),
      (0...Double(Self.plausibleSeconds.upperBound)).contains(time.timeIntervalSince1970)
    else { return nil }
    self.init(milliseconds: time.milliseconds)
  }
}
