import Latin

/// A Latin text, or a part of one, cut into lines, sentences and words.
package struct Passage: Sendable {
  /// Where a word stands. A sentence, and in some texts a line, gives any word a capital.
  enum Position: Sendable {
    case sentenceStart, lineStart, within
  }

  /// What the punctuation before a word amounts to. A colon or a semicolon is a stop.
  enum Pause: Sendable {
    case unbroken, comma, stop
  }

  /// Which part of a text to take; without either, all of it.
  package struct Selection: Sendable {
    package let sections: NumberRanges?
    package let lines: NumberRanges?

    package init(sections: NumberRanges? = nil, lines: NumberRanges? = nil) {
      self.sections = sections
      self.lines = lines
    }
  }

  /// A word of the text.
  package struct Token: Sendable {
    /// The letters alone.
    package let text: String
    /// With an editor's brackets, as in *con‹di›dit*.
    let printed: String
    /// The number of the last marker, such as `[ 1 ]`, before the word.
    package let section: Int?
    package let line: Int
    /// Its place among the words of the whole text.
    package let ordinal: Int
    let position: Position
    let pause: Pause
    /// Whether it is a first name or the like, cut short with a full stop: *M.*, *Cn.*
    let isAbbreviation: Bool
    let sentence: Int
    let span: Int
  }

  /// A run of the text, for showing it.
  package enum Span: Sendable {
    /// A word, by its index among the tokens.
    case word(Int)
    /// Punctuation.
    case other(String)
    /// The number of a section or a verse.
    case marker(String)
    case heading(String)
    /// Opens each line that has a number, and takes no room.
    case lineNumber(Int)
    case space
    case lineBreak
  }

  package let spans: [Span]
  package let tokens: [Token]
  package let selection: Selection
  /// The numbers of all the sections in the text, whether selected or not.
  package let sections: [Int]
  /// The least and the greatest number of a line in the whole text.
  package let lines: ClosedRange<Int>
  package let isVerse: Bool
  private let words: [String]

  package init(_ text: String, _ selection: Selection = Selection()) {
    let text = Spelling.composed(text)
    let outline = Outline(of: text)
    var scanner = PassageScanner(selection: selection)
    scanner.scan(text, marks: outline.marks)
    (spans, tokens, sections, words) = (
      scanner.spans, scanner.tokens, scanner.sections, scanner.words
    )
    (self.selection, lines, isVerse) = (selection, outline.lines, outline.isVerse)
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

  /// Whether both are words of the passage, with no punctuation between them.
  package func areInOneClause(_ one: Int, _ other: Int) -> Bool {
    let (first, last) = (min(one, other), max(one, other))
    return first >= 0 && last < tokens.count
      && tokens[first...last].dropFirst().allSatisfy { $0.pause == .unbroken }
  }

  /// The word among its neighbours, folded: `arma uirumque [cano] troiae qui primus`. It names the
  /// place in any edition and any selection.
  package func context(ofToken index: Int) -> String {
    let (reach, ordinal) = (3, tokens[index].ordinal)
    let near = (max(0, ordinal - reach)..<min(words.count, ordinal + reach + 1))
    return Spelling.folded(
      near.map { $0 == ordinal ? "[\(words[$0])]" : words[$0] }.joined(separator: " "))
  }

  /// The first word from here on, going round at the end, at which the text goes on as the query
  /// does. The query's last word may be cut short.
  package func firstToken(matching query: String, from start: Int) -> Int? {
    let wanted = Spelling.folded(query).split { !$0.isLetter }
    guard !wanted.isEmpty else { return nil }
    return tokens.indices.lazy.map { (start + $0) % tokens.count }.first { first in
      first + wanted.count <= tokens.count
        && wanted.indices.allSatisfy { offset in
          let word = Spelling.folded(tokens[first + offset].text)
          return offset == wanted.count - 1
            ? word.hasPrefix(wanted[offset]) : word == wanted[offset]
        }
    }
  }

  package func text(of span: Span) -> String {
    switch span {
    case .word(let index): tokens[index].printed
    case .other(let text), .marker(let text), .heading(let text): text
    case .lineNumber: ""
    case .space, .lineBreak: " "
    }
  }
}
