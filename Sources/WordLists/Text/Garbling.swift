import Study

/// Notices a file that could be cut into two sides, but is in a syntax that Tabella does not read.
enum Garbling {
  static func doubt(about terms: [TermRecord], judge: Judge) -> Doubt? {
    let isGarbled = { hasCode($0) || isRunTogether($0, judge: judge) }
    let words = terms.sample.map(\.wording)
    guard words.share(where: isGarbled) >= Share.most else { return nil }
    return words.first(where: isGarbled).map { .garbled(latin: $0.latin, meaning: $0.meaning) }
  }

  /// The end tags of HTML, and what people choose to part cards in Quizlet's export.
  private static let marks = ["</", "##", "@@"]
  /// Where both sides have one, each is a word with its meaning.
  private static let separators = [" - ", " – ", " = "]

  /// A dash may also part Latin from more Latin: `bonus – melior`, `good – better`.
  private static func isRunTogether(_ word: Wording, judge: Judge) -> Bool {
    separators.contains { separator in
      guard word.meaning.contains(separator), let gap = word.latin.firstRange(of: separator) else {
        return false
      }
      return judge.language(of: String(word.latin[gap.upperBound...])) != .latin
    }
  }

  /// Quotation marks around speech come in pairs, and end no entry with a comma as JSON's do.
  private static func hasCode(_ word: Wording) -> Bool {
    let latin = word.latin
    return latin.hasSuffix("\",") || latin.contains("\":")
      || !latin.count { $0 == "\"" }.isMultiple(of: 2)
      || [latin, word.meaning].contains(where: hasMarkup)
  }

  /// A backslash alone may be a mistyped slash; LaTeX has `\textbf{amo}` and `am\=o`.
  private static func hasMarkup(_ side: String) -> Bool {
    marks.contains(where: side.contains)
      || side.contains("\\") && side.contains { "{=".contains($0) }
  }
}
