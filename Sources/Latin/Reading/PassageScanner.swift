/// Finds the words, sentences and section markers of a text.
struct PassageScanner {
  private typealias Scalars = Substring.UnicodeScalarView

  let selection: SectionSelection?
  private(set) var spans: [Passage.Span] = []
  private(set) var tokens: [Passage.Token] = []
  private(set) var sections: [Int] = []

  private var sentence = 0
  private var isOpening = true
  private var lineBreaks = 0
  private var hasSpace = false

  init(selection: SectionSelection?) { self.selection = selection }

  mutating func scan(_ text: String.UnicodeScalarView) {
    var rest = text[...]
    while let scalar = rest.first {
      if Self.isLetter(scalar) {
        scanWord(&rest)
      } else if scalar == "[", let marker = Self.marker(at: rest) {
        rest = rest[marker.end...]
        sections.append(marker.number)
        add(.marker("[\(marker.label)]"))
        isOpening = true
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
    let letters = rest.prefix(while: Self.isLetter)
    rest = rest[letters.endIndex...]
    let text = String(letters)
    let isAbbreviation = rest.first == "." && Self.isAbbreviation(text)
    add(.word(tokens.count))
    if isSelected {
      tokens.append(
        Passage.Token(
          text: text, section: sections.last, isOpening: isOpening, isAbbreviation: isAbbreviation,
          sentence: sentence, span: spans.count - 1))
    }
    isOpening = false
    if isAbbreviation { add(.other(String(rest.removeFirst()))) }
  }

  private mutating func scanSeparator(_ scalar: Unicode.Scalar) {
    switch scalar {
    case "\n", "\r", "\u{2028}", "\u{2029}":
      lineBreaks += 1
      isOpening = true
      if lineBreaks > 1 { sentence += 1 }
    case _ where scalar.properties.isWhitespace:
      hasSpace = true
    case _ where [.control, .format].contains(scalar.properties.generalCategory):
      break
    default:
      add(.other(String(scalar)))
      if ".?!".unicodeScalars.contains(scalar) { sentence += 1 }
      if ".?!:\"'“‘«„".unicodeScalars.contains(scalar) { isOpening = true }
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

  /// A number in square brackets: `[1]`, `[ 12 ]`, `[3a]`, `[4.2]`.
  private static func marker(at text: Scalars) -> (number: Int, label: String, end: String.Index)? {
    guard let close = text.prefix(14).firstIndex(of: "]") else { return nil }
    let label = String(text[..<close].dropFirst()).filter { !$0.isWhitespace }
    guard let number = Int(label.prefix(while: \.isNumber)), label.count(where: \.isLetter) <= 1
    else { return nil }
    return (number, label, text.index(after: close))
  }

  private static func isAbbreviation(_ text: String) -> Bool {
    text.first?.isUppercase == true && (text.count == 1 || abbreviations.contains(text))
  }

  private static let abbreviations: Set<String> = [
    "Ap", "App", "Cn", "Mam", "Ser", "Sex", "Sp", "Ti", "Tib", "Kal", "Ian", "Feb", "Mart", "Apr",
    "Mai", "Iun", "Quint", "Sext", "Sept", "Oct", "Nov", "Dec",
  ]
}
