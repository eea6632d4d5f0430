import FoundationEssentials

/// Finds the times that a wrong clock wrote, among times in the order in which they were written.
enum Chronology {
  /// Machines may disagree by this much, as when one is set to the wrong time zone.
  private static let drift: TimeInterval = 86_400
  /// 2001: a clock that lost its battery starts before, and no flashcard log that we read does.
  private static let earliest = Date(timeIntervalSinceReferenceDate: 0)

  /// For each time, the place of the one to believe: its own, or a neighbour's if it is wrong.
  ///
  /// The last is believed, and with it the longest run that goes forward to it. So a clock that is
  /// wrong now is outvoted as soon as it is right again.
  static func believedPlaces(of times: [Date]) -> [Int] {
    func goForward(_ earlier: Int, _ later: Int) -> Bool {
      times[earlier] >= earliest && times[earlier] <= times[later] + drift
    }
    if times.indices.dropFirst().allSatisfy({ goForward($0 - 1, $0) }) {
      return Array(times.indices)
    }
    var runs: [(length: Int, previous: Int?)] = []
    for place in times.indices {
      let previous = (0..<place).reversed().filter { goForward($0, place) }
        .max { (runs[$0].length, times[$0]) < (runs[$1].length, times[$1]) }
      runs.append((previous.map { runs[$0].length + 1 } ?? 1, previous))
    }
    let believed = Set(sequence(first: times.count - 1) { runs[$0].previous })
    var neighbour = believed.min() ?? 0
    return times.indices.map { place in
      if believed.contains(place) { neighbour = place }
      return neighbour
    }
  }
}
