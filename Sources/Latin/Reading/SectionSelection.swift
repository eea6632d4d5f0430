/// Some numbered sections of a text, as in `1-10` or `3,7-9`.
package struct SectionSelection: Sendable {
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

  func contains(_ section: Int) -> Bool { ranges.contains { $0.contains(section) } }
}
