import Study

/// Notices a file that could be cut into two sides, but is in a syntax that Tabella does not read.
enum Garbling {
  static func doubt(about terms: [TermRecord]) -> Doubt? {
    let words = terms.sample.map(\.wording)
    guard words.share(where: isGarbled) >= Share.most else { return nil }
    return words.first(where: isGarbled).map { .garbled(latin: $0.latin, meaning: $0.meaning) }
  }

  /// The end tags of HTML, and what people choose to part cards in Quizlet's export.
  private static let marks = ["</", "##", "@@"]
  /// Where both sides have one, each is a word with its meaning.
  private static let separators = [" - ", " – ", " = "]

  private static func isGarbled(_ word: Wording) -> Bool {
    let sides = [word.latin, word.meaning]
    return word.latin.contains("\"") || sides.contains(where: hasCode)
      || separators.contains { separator in sides.allSatisfy { $0.contains(separator) } }
  }

  /// A backslash alone may be a mistyped slash; LaTeX has `\textbf{amo}` and `am\=o`.
  private static func hasCode(_ side: String) -> Bool {
    marks.contains(where: side.contains)
      || side.contains("\\") && side.contains { "{=".contains($0) }
  }
}
