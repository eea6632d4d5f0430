import Study

/// The rows of a table that were read in some special way, for telling the user.
struct RowRemarks {
  var titles: [Int] = []
  var mended: [Int] = []
  var continued: [Int] = []
  /// The lines of first and last terms that are not Latin.
  var foreign: Set<Int> = []
  private var headingCount = 0
  private var commentCount = 0

  mutating func count(_ heading: Heading) {
    if heading == .comment {
      commentCount += 1
    } else if heading != .rule {
      headingCount += 1
    }
  }

  var summary: [String] {
    let parts = [
      titles.isEmpty ? nil : "a title (\(Self.lines(titles)))",
      headingCount == 0 ? nil : headingCount.of("heading"),
      commentCount == 0 ? nil : commentCount.of("comment"),
    ].compactMap { $0 }
    return (parts.isEmpty ? [] : ["Not words: \(parts.joined(separator: ", "))."])
      + (continued.isEmpty ? [] : ["The meaning above goes on in \(Self.lines(continued))."])
  }

  var warnings: [String] {
    let mending =
      "A separator too many or too few on \(Self.lines(mended)): Latin and meaning were told apart "
      + "by their words."
    return (mended.isEmpty ? [] : [mending])
      + foreign.sorted().map {
        "Line \($0) does not look like Latin, but was imported. If it is a header, a title or a "
          + "remark, put # in front of it."
      }
  }

  static func lines(_ numbers: [Int]) -> String {
    (numbers.count == 1 ? "line " : "lines ") + numbers.listed(atMost: mostNamed) { String($0) }
  }

  /// As many as leave room on a line for the rest of the sentence.
  private static let mostNamed = 8
}
