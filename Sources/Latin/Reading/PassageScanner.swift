/// Finds the words, sentences and section markers of a text.
struct PassageScanner {
  private typealias Scalars = Substring.UnicodeScalarView

  let selection: SectionSelection?
  private(set) var spans: [Passage.Span] = []
  private(set) var tokens: [Passage.Token] = []
  private(set) var sections: [Int] = []

  private var sentence = 0
  private var position = Passage.Position.sentenceStart
  private var lineBreaks = 0
  private var hasSpace = false

  init(selection: SectionSelection?) { self.selection = selection }

  mutating func scan(_ text: String) {
    var markers = SectionMarker.all(in: text)[...]
    var rest = text.unicodeScalars[...]
    while let scalar = rest.first {
      if let marker = markers.first, marker.range.lowerBound <= rest.startIndex {
        markers.removeFirst()
        rest = rest[max(rest.startIndex, marker.range.upperBound)...]
        sections.append(marker.number)
        add(.marker(marker.label))
        position = .sentenceStart
      } else if Self.isLetter(scalar) {
        scanWord(&rest)
      } else {
        rest.removeFirst()
        if scalar != "\r" || rest.first != "\n" { scanSeparator(scalar) }
      }
    }
  }

  private var isSelected: Bool {
    selection.map { selection in sections.last.map(selection.contains) ?? false } ?? true
  }

  private mutating func scanWord(_ rest: inout Scalars) {
    let printed = Self.takeWord(&rest)
    let text = String(printed.unicodeScalars.filter(Self.isLetter))
    let isAbbreviation = rest.first == "." && Self.isAbbreviation(text)
    add(.word(tokens.count))
    if isSelected {
      tokens.append(
        Passage.Token(
          text: text, printed: printed, section: sections.last, position: position,
          isAbbreviation: isAbbreviation, sentence: sentence, span: spans.count - 1))
    }
    // A chapter's number leaves the opening of the sentence to the next word.
    if isAbbreviation || !text.allSatisfy("IVXLC".contains) { position = .within }
    if isAbbreviation { add(.other(String(rest.removeFirst()))) }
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

  private mutating func scanSeparator(_ scalar: Unicode.Scalar) {
    switch scalar {
    case "\n", "\r", "\u{2028}", "\u{2029}":
      lineBreaks += 1
      if position == .within { position = .lineStart }
      if lineBreaks > 1 { (sentence, position) = (sentence + 1, .sentenceStart) }
    case _ where scalar.properties.isWhitespace:
      hasSpace = true
    case _ where [.control, .format].contains(scalar.properties.generalCategory):
      break
    default:
      add(.other(String(scalar)))
      if ".?!".unicodeScalars.contains(scalar) { sentence += 1 }
      if ".?!:\"'“‘«„".unicodeScalars.contains(scalar) { position = .sentenceStart }
    }
  }

  /// Adds a span, after at most one space or one empty line.
  private mutating func add(_ span: Passage.Span) {
    guard isSelected else { return }
    if !spans.isEmpty {
      spans += repeatElement(.lineBreak, count: min(lineBreaks, 2))
      if hasSpace, lineBreaks == 0 { spans.append(.space) }
    }
    (lineBreaks, hasSpace) = (0, false)
    spans.append(span)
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
