/// Knows the marks that people and programs put around the text of a cell.
enum Markup {
  /// Whether a tag, an entity or a reference can begin with this byte.
  static func mayBegin(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: "<") || byte == UInt8(ascii: "&") || byte == UInt8(ascii: "[")
  }

  static func hasTag(_ cell: String) -> Bool {
    cell.containsByte(where: mayBegin) && (cell.contains("</") || isCertainlyHTML(cell))
  }

  /// Whether a cell has HTML that nobody would type as text, as one might `<b>` in a sentence.
  static func isCertainlyHTML(_ cell: String) -> Bool {
    let signs = ["<br", "</div>", "</span>", "</font>", "</p>", "=\"", "[sound:", "&#"]
    let hasEntity = cell.split(separator: "&", omittingEmptySubsequences: false).dropFirst()
      .contains { HTMLEntity(startOf: ArraySlice($0.utf8)) != nil }
    return hasEntity || signs.contains(where: cell.contains)
      || cell.first == "<" && cell.contains("</")
  }

  /// Markdown's bold, italic or code type.
  static func hasEmphasis(_ cell: String) -> Bool {
    "*_`".utf8.contains { mark in cell.utf8.count { $0 == mark } >= 2 }
  }

  static func withoutEmphasis(_ cell: String) -> String {
    cell.filter { !"*_`".contains($0) }
  }

  /// The text without Markdown's footnotes and link targets, and the colours of forums.
  static func withoutReferences(_ cell: String) -> String {
    let pieces = cell.split(separator: "[", omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(into: String(pieces[0])) { text, piece in
      guard let end = piece.firstIndex(of: "]") else {
        text += "[" + piece
        return
      }
      let (inside, rest) = (piece[..<end], piece[end...].dropFirst())
      if rest.hasPrefix("(http"), let close = rest.firstIndex(of: ")") {
        text += inside + rest[close...].dropFirst()
      } else {
        text += ["^", "color=", "/color"].contains(where: inside.hasPrefix) ? rest : "[" + piece
      }
    }
  }

  /// The text inside a pair of brackets or quotation marks; nil unless they enclose all of it.
  static func unenclosed(_ text: String) -> String? {
    guard let first = text.first, let closing = closingMarks[first], text.last == closing,
      text.count > 2
    else { return nil }
    let inside = text.dropFirst().dropLast()
    // The brackets of `(he) says (so)` are two pairs.
    let closesEarly = first != "'" && inside.first { $0 == first || $0 == closing } == closing
    return closesEarly ? nil : CellText.cleaned(String(inside), keepingLines: true)
  }

  private static let closingMarks: [Character: Character] = [
    "(": ")", "[": "]", "'": "'", "\"": "\"", "“": "”", "‘": "’", "„": "“", "«": "»",
  ]

  /// The text before the mark that ends each row of some lists: a comma, a semicolon or LaTeX's
  /// `\\`. Nil if it has none.
  static func withoutRowEnd(_ text: String) -> String? {
    let last = text.last == "," || text.last == ";" ? text.indices.last : nil
    let rowBreak = text.firstRange(of: #"\\"#).flatMap { mark in
      text[mark.upperBound...].first { $0 != " " }.map(#"\[%"#.contains) ?? true
        ? mark.lowerBound : nil
    }
    return (rowBreak ?? last).map {
      CellText.cleaned(String(text[..<$0]), keepingLines: true)
    }
  }

  /// The text after `12.`, `12)`, `(12)`, `a)` or a bullet; nil if it begins with none of them.
  static func unnumbered(_ text: String) -> String? {
    guard var rest = (afterCounter(in: text) ?? afterBullet(in: text))?.drop(while: \.isWhitespace)
    else { return nil }
    if rest.hasPrefix("[ ] ") || rest.hasPrefix("[x] ") { rest = rest.dropFirst(4) }
    return rest.isEmpty ? nil : String(rest)
  }

  static func hasBullet(_ text: String) -> Bool { afterBullet(in: text) != nil }

  private static func afterCounter(in text: String) -> Substring? {
    // These count the senses of one word.
    if [("(1)", " (2)"), ("a)", " b)")].contains(where: { text.hasPrefix($0) && text.contains($1) })
    {
      return nil
    }
    if text.first?.isLetter == true, text.dropFirst().first == ")" { return text.dropFirst(2) }
    let number = text.dropFirst(text.first == "(" ? 1 : 0).prefix(while: \.isNumber)
    var rest = text[number.endIndex...]
    guard !number.isEmpty, let mark = rest.popFirst() else { return nil }
    return (text.first == "(" ? ")" : ".) ").contains(mark) ? rest : nil
  }

  private static func afterBullet(in text: String) -> Substring? {
    guard let mark = text.unicodeScalars.first, text.dropFirst().first?.isWhitespace == true,
      "-*+•‣·–:".unicodeScalars.contains(mark) || bullets.contains(where: { $0.contains(mark) })
    else { return nil }
    return text.dropFirst()
  }

  /// Shapes, boxes to tick and dingbats, and where Word puts those of its symbol fonts.
  private static let bullets: [ClosedRange<Unicode.Scalar>] = [
    "■"..."☒", "✓"..."➿", "\u{F020}"..."\u{F0FF}",
  ]
}
