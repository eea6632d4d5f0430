import FoundationEssentials

extension Date {
  package init(milliseconds: Int) {
    self.init(timeIntervalSince1970: Double(milliseconds) / 1000)
  }

  /// Milliseconds since 1970, as times are stored.
  package var milliseconds: Int { Int((timeIntervalSince1970 * 1000).rounded()) }
}
