/// The time until a card comes again.
package enum Wait: Equatable, Sendable, CustomStringConvertible {
  case seconds(Int)
  case days(Int)

  /// A few characters, for a key's label: `10m`, `4d`, `3mo`, `1.5y`.
  package var description: String {
    switch self {
    case .seconds(let seconds): "\((seconds + 30) / 60)m"
    case .days(let days) where days < 60: "\(days)d"
    case .days(let days) where days < 365: "\((days + 15) / 30)mo"
    case .days(let days): "\((Double(days) / 36.5).rounded() / 10)y"
    }
  }
}
