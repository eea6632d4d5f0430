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
    "(": ")", "[": "]", "'": "'", "“": "”", "‘": "’", "„": "“", "«": "»",
  ]

  /// The text after `12.`, `12)` or a bullet; nil if it begins with none of them.
  static func unnumbered(_ text: String) -> String? {
    var rest = text.drop(while: \.isNumber)
    if rest.startIndex == text.startIndex {
      guard let bullet = rest.popFirst(), "-*+•·–:".contains(bullet), rest.first == " " else {
        return nil
      }
    } else if let mark = rest.popFirst(), !".) ".contains(mark) {
      return nil
    }
    rest = rest.drop { $0 == " " }
    if rest.hasPrefix("[ ] ") || rest.hasPrefix("[x] ") { rest = rest.dropFirst(4) }
    return rest.isEmpty ? nil : String(rest)
  }
}
