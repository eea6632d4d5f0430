extension Int {
  /// A number of days ahead, as "today", "tomorrow" or "in 3 days".
  var daysFromToday: String {
    switch self {
    case 0: "today"
    case 1: "tomorrow"
    default: "in \(self) days"
    }
  }
}
