/// Converts between plain text and the HTML of an Anki field or a printed page.
enum HTMLText {
  /// The text that the HTML shows, with a line for each block and no markup or sounds.
  ///
  /// Angle brackets that hold no HTML tag, as in `from <abl>`, are the writer's text and stay.
  static func plain(_ html: String) -> String {
    var text: [UInt8] = []
    var rest = Array(html.utf8)[...]
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "<"), let tag = Tag(startOf: rest) {
        rest = tag.remainder
        text += tag.replacement.utf8
      } else if byte == UInt8(ascii: "["), rest.starts(with: "sound:".utf8),
        let end = rest.prefix(longestFileName).firstIndex(of: UInt8(ascii: "]"))
      {
        rest = rest[(end + 1)...]
      } else if byte == UInt8(ascii: "&"), let entity = HTMLEntity(startOf: rest) {
        rest = rest.dropFirst(entity.length)
        text += String(entity.scalar).utf8
      } else {
        text.append(byte)
      }
    }
    let lines = String(decoding: text, as: UTF8.self).unicodeScalars.split(separator: "\n")
    return lines.map(collapsingSpaces).filter { !$0.isEmpty }.joined(separator: "\n")
  }

  /// HTML that shows exactly this text.
  static func escaped(_ text: String) -> String {
    var html = ""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "&": html += "&amp;"
      case "<": html += "&lt;"
      case ">": html += "&gt;"
      case "\n": html += "<br>"
      case ":" where html.hasSuffix("[sound"): html += "&#58;"
      default: html.unicodeScalars.append(scalar)
      }
    }
    return html
  }

  private static let longestFileName = 300

  private static func collapsingSpaces(in line: Substring.UnicodeScalarView) -> String {
    line.split { " \t\r\u{A0}".unicodeScalars.contains($0) }
      .map { String(Substring($0)) }.joined(separator: " ")
  }

  /// A tag or comment, read from just after its `<`.
  private struct Tag {
    var replacement = ""
    var remainder: ArraySlice<UInt8>

    init?(startOf bytes: ArraySlice<UInt8>) {
      if bytes.starts(with: "!--".utf8) {
        remainder = Self.skipping(bytes, past: "-->")
        return
      }
      let isClosing = bytes.first == UInt8(ascii: "/")
      let inside = bytes.dropFirst(isClosing ? 1 : 0).prefix { !"<>".utf8.contains($0) }
      remainder = bytes[inside.endIndex...]
      guard remainder.popFirst() == UInt8(ascii: ">") else { return nil }
      let spelling = inside.prefix { $0 > UInt8(ascii: " ") && $0 != UInt8(ascii: "/") }
      let name = String(decoding: spelling, as: UTF8.self).lowercased()
      if Self.blocks.contains(name) {
        replacement = "\n"
      } else if name == "td" || name == "th" {
        replacement = " "
      } else if Self.unseen.contains(name), !isClosing {
        remainder = Self.skipping(Self.skipping(remainder, past: "</\(name)"), past: ">")
      } else if !Self.inline.contains(name) {
        let hasAttribute = inside.firstRange(of: "=\"".utf8) != nil
        guard hasAttribute || (isClosing && !name.isEmpty) else { return nil }
      }
    }

    private static func skipping(_ bytes: ArraySlice<UInt8>, past end: String) -> ArraySlice<UInt8>
    {
      bytes[(bytes.firstRange(of: end.utf8)?.upperBound ?? bytes.endIndex)...]
    }

    private static let unseen: Set<String> = ["script", "style"]
    private static let blocks: Set<String> = [
      "blockquote", "br", "center", "dd", "div", "dl", "dt", "h1", "h2", "h3", "h4", "h5", "h6",
      "header", "hr", "li", "ol", "p", "pre", "section", "table", "tr", "ul",
    ]
    private static let inline: Set<String> = [
      "a", "abbr", "audio", "b", "big", "body", "cite", "code", "del", "em", "font", "html", "i",
      "img", "ins", "mark", "meta", "o:p", "q", "rb", "rt", "ruby", "s", "small", "source", "span",
      "strike", "strong", "sub", "sup", "tbody", "thead", "tt", "u", "video", "wbr",
    ]
  }
}
