/// The days of study up to today.
package struct Activity: Sendable {
  package let today: StudyDay
  private let tallies: [StudyDay: Tally]

  package init(_ tallies: [StudyDay: Tally], today: StudyDay) {
    self.tallies = tallies
    self.today = today
  }

  package subscript(day: StudyDay) -> Tally { tallies[day] ?? Tally() }

  /// The days of study in a row. A today without an answer does not break it yet.
  package var streak: Int {
    let last = tallies[today] == nil ? today - 1 : today
    return (0...tallies.count).first { tallies[last - $0] == nil } ?? 0
  }

  package var daysStudied: Int { tallies.count }
  package var total: Tally { tallies.values.reduce(Tally(), +) }

  /// The total of today and the days before it.
  package func total(ofLastDays count: Int) -> Tally {
    (0..<count).map { self[today - $0] }.reduce(Tally(), +)
  }
}
