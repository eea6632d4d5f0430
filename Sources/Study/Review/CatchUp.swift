/// A backlog that is being worked off in equal portions, on top of what falls due each day.
package struct CatchUp: Equatable, Sendable, LosslessStringConvertible {
  private let backlog: Int
  private let start: StudyDay
  private let days: Int

  package init(backlog: Int, from start: StudyDay, over days: Int) {
    self.backlog = backlog
    self.start = start
    self.days = days
  }

  package init?(_ description: String) {
    let numbers = description.split(separator: " ").compactMap { Int($0) }
    guard numbers.count == 3, numbers[2] > 0 else { return nil }
    self.init(backlog: numbers[0], from: StudyDay(rawValue: numbers[1]), over: numbers[2])
  }

  package var description: String { "\(backlog) \(start.rawValue) \(days)" }

  /// How many due cards may still wait when a day's work is done; nil outside its days.
  package func leftOver(on day: StudyDay) -> Int? {
    (0..<days).contains(day - start) ? backlog * (days - 1 - (day - start)) / days : nil
  }
}
