/// Finds the words and sentences of a text, between the marks of its outline.
struct PassageScanner {
  private typealias Scalars = Substring.UnicodeScalarView

  let selection: Passage.Selection
  private(set) var spans: [Passage.Span] = []
  private(set) var tokens: [Passage.Token] = []
  private(set) var sections: [Int] = []
  /// Every word, whether selected or not.
  private(set) var words: [String] = []

  private var line = 0
  private var sentence = 0
  private var position = Passage.Position.sentenceStart
  private var pause = Passage.Pause.stop
  private var lineBreaks = 0
  private var hasSpace = false
  private var isNewLine = false

  init(selection: Passage.Selection) { self.selection = selection }

  mutating func scan(_ text: String, marks: [Outline.Mark]) {
    var marks = marks[...]
    var rest = text.unicodeScalars[...]
    while let scalar = rest.first {
      if let mark = marks.first, mark.range.lowerBound <= rest.startIndex {
        marks.removeFirst()
        rest = rest[max(rest.startIndex, mark.range.upperBound)...]
        pass(mark.kind)
      } else if Self.isLetter(scalar) {
        scanWord(&rest)
      } else if let number = Self.takeNumber(&rest) {
        add(.marker(number))
        // Some Bibles have no punctuation but the numbers of their verses.
        if pause == .unbroken { pause = .comma }
      } else {
        rest.removeFirst()
        if scalar != "\r" || rest.first != "\n" { scanSeparator(scalar) }
      }
    }
  }

  private var isSelected: Bool {
    selection.sections?.contains(sections.last) != false && selection.lines?.contains(line) != false
  }

  private mutating func pass(_ mark: Outline.Mark.Kind) {
    switch mark {
    case .line(let number):
      (line, isNewLine) = (number, true)
    case .section(let number, let label):
      sections.append(number)
      add(.marker(label))
      (position, pause) = (.sentenceStart, .stop)
    case .heading(let text):
      // A heading belongs to no line, so a choice of lines has none.
      if selection.lines == nil { add(.heading(text)) }
      endSentence()
    case .furniture:
      break
    }
  }

  private mutating func scanWord(_ rest: inout Scalars) {
    let printed = Self.takeWord(&rest)
    let text = String(printed.unicodeScalars.filter(Self.isLetter))
    let isAbbreviation = rest.first == "." && Self.isAbbreviation(text)
    add(.word(tokens.count))
    if isSelected {
      tokens.append(
        Passage.Token(
          text: text, printed: printed, section: sections.last, line: line, ordinal: words.count,
          position: position, pause: tokens.last?.ordinal == words.count - 1 ? pause : .stop,
          isAbbreviation: isAbbreviation, sentence: sentence, span: spans.count - 1))
    }
    words.append(text)
    pause = .unbroken
    // A chapter's number leaves the opening of the sentence to the next word.
    if isAbbreviation || !text.allSatisfy("IVXLC".contains) { position = .within }
    if isAbbreviation { add(.other(String(rest.removeFirst()))) }
  }

  private mutating func scanSeparator(_ scalar: Unicode.Scalar) {
    switch scalar {
    case "\n", "\r", "\u{2028}", "\u{2029}":
      lineBreaks += 1
      if position == .within { position = .lineStart }
      if lineBreaks > 1 { endSentence() }
    case _ where scalar.properties.isWhitespace:
      hasSpace = true
    case _ where [.control, .format].contains(scalar.properties.generalCategory):
      break
    default:
      add(.other(String(scalar)))
      if ".?!".unicodeScalars.contains(scalar) { endSentence() }
      if ":\"'“‘«„".unicodeScalars.contains(scalar) { position = .sentenceStart }
      if ":;".unicodeScalars.contains(scalar) { pause = .stop }
      if pause == .unbroken, ",()—–\"“”«»".unicodeScalars.contains(scalar) { pause = .comma }
    }
  }

  private mutating func endSentence() {
    (sentence, position, pause) = (sentence + 1, .sentenceStart, .stop)
  }

  /// Adds a span, after at most one space or one empty line.
  private mutating func add(_ span: Passage.Span) {
    defer { (lineBreaks, hasSpace, isNewLine) = (0, false, false) }
    guard isSelected else { return }
    if !spans.isEmpty {
      spans += repeatElement(.lineBreak, count: min(lineBreaks, 2))
      if hasSpace, lineBreaks == 0 { spans.append(.space) }
    }
    if isNewLine { spans.append(.lineNumber(line)) }
    spans.append(span)
  }

  /// The number of a verse or a paragraph, as in `12`, `3.`, `(4a)` and `[2.1]`.
  private static func takeNumber(_ rest: inout Scalars) -> String? {
    func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }
    guard let first = rest.first else { return nil }
    var end = rest.startIndex
    if let close = brackets[first] {
      let inner = rest.dropFirst().prefix(SectionMarker.greatestLength).prefix { $0 != close }
      guard inner.first(where: { $0 != " " }).map(isDigit) == true,
        inner.count(where: isLetter) <= 1,
        rest[inner.endIndex...].first == close
      else { return nil }
      end = rest.index(after: inner.endIndex)
    } else {
      guard isDigit(first) else { return nil }
      end = rest.prefix { isDigit($0) || $0 == "." || $0 == ":" }.endIndex
    }
    defer { rest = rest[end...] }
    return String(rest[..<end].filter { $0 != " " })
  }

  /// The word's letters, joined over the end of a line and with any brackets inside it.
  private static func takeWord(_ rest: inout Scalars) -> String {
    var word = ""
    while true {
      let letters = rest.prefix(while: isLetter)
      word += String(letters)
      rest = rest[letters.endIndex...]
      if let end = endOfBrackets(at: rest) {
        word += String(rest[..<end])
        rest = rest[end...]
      } else if let end = endOfHyphen(at: rest) {
        rest = rest[end...]
      } else {
        return word
      }
    }
  }

  /// Letters that an editor supplies or a verse elides: *con<di>dit*, *mult(um)*.
  private static func endOfBrackets(at text: Scalars) -> String.Index? {
    guard let close = text.first.flatMap({ brackets[$0] }) else { return nil }
    let letters = text.dropFirst().prefix(while: isLetter)
    guard !letters.isEmpty, text[letters.endIndex...].first == close else { return nil }
    return text.index(after: letters.endIndex)
  }

  /// A soft hyphen, or a hyphen that ends a line before the rest of its word.
  private static func endOfHyphen(at text: Scalars) -> String.Index? {
    guard let hyphen = text.first, ["-", "\u{2010}", "\u{AD}"].contains(hyphen) else { return nil }
    let gap = text.dropFirst().prefix(while: \.properties.isWhitespace)
    let breaksWord = gap.contains("\n") || (hyphen == "\u{AD}" && gap.isEmpty)
    return breaksWord && text[gap.endIndex...].first?.properties.isLowercase == true
      ? gap.endIndex : nil
  }

  private static func isLetter(_ scalar: Unicode.Scalar) -> Bool {
    scalar.isASCII
      ? ("a"..."z").contains(scalar) || ("A"..."Z").contains(scalar)
      : scalar.properties.isAlphabetic || scalar.properties.generalCategory == .nonspacingMark
  }

  private static func isAbbreviation(_ text: String) -> Bool {
    let isInitial = text.count == 1 && text.first?.isUppercase == true && !"IVX".contains(text)
    return isInitial || abbreviations.contains(text)
  }

  private static let brackets: [Unicode.Scalar: Unicode.Scalar] = [
    "(": ")", "[": "]", "<": ">", "‹": "›", "⟨": "⟩",
  ]

  private static let abbreviations: Set<String> = [
    "Ap", "App", "Cn", "Mam", "Ser", "Sex", "Sp", "Ti", "Tib", "Kal", "Ian", "Feb", "Mart", "Apr",
    "Mai", "Iun", "Quint", "Sext", "Sept", "Oct", "Nov", "Dec", "cos", "coss",
  ]
}
