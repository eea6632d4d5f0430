/// A Latin text cut into lines, sentences and words.
package struct Passage: Sendable {
  /// Where a word stands. A sentence, and in some texts a line, gives any word a capital.
  enum Position: Sendable {
    case sentenceStart, lineStart, within
  }

  /// A word of the text.
  package struct Token: Sendable {
    /// The letters alone.
    package let text: String
    /// With an editor's brackets, as in *con‹di›dit*.
    let printed: String
    /// The number of the last marker, such as `[ 1 ]`, before the word.
    package let section: Int?
    let position: Position
    /// Whether it is a first name or the like, cut short with a full stop: *M.*, *Cn.*
    let isAbbreviation: Bool
    let sentence: Int
    let span: Int
  }

  /// A run of the text, for showing it.
  package enum Span: Sendable {
    /// A word, by its index among the tokens.
    case word(Int)
    /// Punctuation and figures.
    case other(String)
    case marker(String)
    case space
    case lineBreak
  }

  package let spans: [Span]
  package let tokens: [Token]
  /// The numbers of all the markers in the text, whether selected or not.
  package let sections: [Int]

  /// Reads the whole text, or only the selected sections of it.
  package init(_ text: String, sections selection: SectionSelection? = nil) {
    var scanner = PassageScanner(selection: selection)
    scanner.scan(Spelling.composed(text))
    (spans, tokens, sections) = (scanner.spans, scanner.tokens, scanner.sections)
  }

  /// The sentence in which a word stands; of a very long one, the part around the word.
  package func sentence(around index: Int) -> String {
    let reach = 20
    let near = max(0, index - reach)..<min(tokens.count, index + reach + 1)
    let words = tokens[near].filter { $0.sentence == tokens[index].sentence }
    guard let first = words.first, let last = words.last else { return "" }
    let punctuation = spans[(last.span + 1)...].prefix {
      if case .other = $0 { true } else { false }
    }
    let text = (spans[first.span...last.span] + punctuation).map { span in
      if case .marker = span { " " } else { self.text(of: span) }
    }.joined()
    func continues(at index: Int) -> Bool {
      tokens.indices.contains(index) && tokens[index].sentence == first.sentence
    }
    return (continues(at: near.lowerBound - 1) ? "… " : "")
      + text.split(separator: " ").joined(separator: " ")
      + (continues(at: near.upperBound) ? " …" : "")
  }

  package func text(of span: Span) -> String {
    switch span {
    case .word(let index): tokens[index].printed
    case .other(let text), .marker(let text): text
    case .space, .lineBreak: " "
    }
  }
}
