import Study

/// The rows of a table that were read in some special way, for telling the user.
struct RowRemarks {
  var titles: [Int] = []
  var mended: [Int] = []
  var continued: [Int] = []
  /// The line of a first term that is not Latin, in a table without a known header.
  var foreignStart: Int?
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
    [
      mended.isEmpty
        ? nil
        : "A separator too many or too few on \(Self.lines(mended)): Latin and meaning were told "
          + "apart by their words.",
      foreignStart.map {
        "Line \($0) does not look like Latin, but was imported. If it is a header or a title, "
          + "put # in front of it."
      },
    ].compactMap { $0 }
  }

  static func lines(_ numbers: [Int]) -> String {
    let shown = numbers.prefix(8).map(String.init).joined(separator: ", ")
    let more = numbers.count > 8 ? " and \(numbers.count - 8) more" : ""
    return (numbers.count == 1 ? "line " : "lines ") + shown + more
  }
}
