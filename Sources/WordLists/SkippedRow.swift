/// A row that gave no term, and why.
package struct SkippedRow: Equatable, Sendable {
  package enum Reason: Equatable, Sendable, CustomStringConvertible {
    case unclosedQuote
    case noLatin
    /// With the Latin, by which the user finds the row.
    case noMeaning(String)
    case cloze

    package var description: String {
      switch self {
      case .unclosedQuote: "a quotation mark is never closed"
      case .noLatin: "the row has no Latin"
      case .noMeaning(let latin):
        "\"\(latin.prefix(40))\(latin.count > 40 ? "…" : "")\" has no meaning"
      case .cloze: "it is a cloze note"
      }
    }
  }

  /// Counted from 1: a line of text, a row of a sheet, or a note of a package.
  package let line: Int
  package let reason: Reason

  package init(line: Int, reason: Reason) {
    self.line = line
    self.reason = reason
  }
}
