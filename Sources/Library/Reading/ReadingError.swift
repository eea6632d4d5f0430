/// Why there is nothing to read.
package enum ReadingError: Error, Equatable, CustomStringConvertible {
  case noWords(text: String)
  case noSuchSection(text: String, sections: [Int])
  case noSuchLine(text: String, lines: ClosedRange<Int>)
  case noSuchText(String, titles: [String])

  package var description: String {
    switch self {
    case .noWords(let text):
      return "Cannot read \(text): there are no words in it."
    case .noSuchSection(let text, let sections):
      guard let first = sections.min(), let last = sections.max() else {
        return "\(text) has no markers such as [1], so it has no sections. Read it whole."
      }
      return "\(text) has no words in those sections. Its sections run from \(first) to \(last)."
    case .noSuchLine(let text, let lines):
      return "\(text) has no words in those lines. "
        + "Its lines run from \(lines.lowerBound) to \(lines.upperBound)."
    case .noSuchText(let title, let titles):
      let others =
        titles.isEmpty
        ? "A text is kept once you open it." : "`tabella texts` lists those that are."
      return "No text “\(title)” is kept. \(others)"
    }
  }
}
