/// Some sections or lines of a text, as in `1-10` or `3,7-9`.
package struct NumberRanges: Sendable, CustomStringConvertible {
  private let ranges: [ClosedRange<Int>]

  package init?(_ text: String) {
    var ranges: [ClosedRange<Int>] = []
    for part in text.filter({ !$0.isWhitespace }).split(separator: ",") {
      let ends = part.split(omittingEmptySubsequences: false) { "-–".contains($0) }.map { Int($0) }
      guard ends.count <= 2, let first = ends[0], let last = ends[ends.count - 1], first <= last
      else { return nil }
      ranges.append(first...last)
    }
    guard !ranges.isEmpty else { return nil }
    self.ranges = ranges
  }

  package var description: String {
    ranges.map {
      $0.lowerBound == $0.upperBound ? "\($0.lowerBound)" : "\($0.lowerBound)–\($0.upperBound)"
    }
    .joined(separator: ", ")
  }

  func contains(_ number: Int?) -> Bool {
    number.map { number in ranges.contains { $0.contains(number) } } ?? false
  }
}
