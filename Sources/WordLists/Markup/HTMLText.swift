/// Converts between plain text and the HTML of an Anki field or a printed page.
enum HTMLText {
  /// The text that the HTML shows, with a line for each block and no markup or sounds.
  static func plain(_ html: String) -> String {
    var text: [UInt8] = []
    var scanner = HTMLScanner(withoutSounds(Array(html.utf8)))
    while let token = scanner.next() {
      switch token {
      case .text(let bytes): text += bytes
      case .tag(let tag):
        text += (tag.breaksLine ? "\n" : tag.name == "td" || tag.name == "th" ? " " : "").utf8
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
      case ":" where soundTags.contains(where: html.hasSuffix): html += "&#58;"
      default: html.unicodeScalars.append(scalar)
      }
    }
    return html
  }

  private static let soundTags = ["[sound", "[anki", "[/anki"]
  /// Room for the longest name of a file.
  private static let longestSoundTag = 300

  /// Without Anki's `[sound:a.mp3]`, and the two tags of `[anki:tts lang=it_IT]…[/anki:tts]`.
  private static func withoutSounds(_ html: [UInt8]) -> [UInt8] {
    guard html.contains(UInt8(ascii: "[")) else { return html }
    var (rest, kept) = (html[...], [UInt8]())
    while let byte = rest.first {
      let isTag =
        byte == UInt8(ascii: "[") && soundTags.contains { rest.starts(with: "\($0):".utf8) }
      let end = isTag ? rest.prefix(longestSoundTag).firstIndex(of: UInt8(ascii: "]")) : nil
      if end == nil { kept.append(byte) }
      rest = rest[((end ?? rest.startIndex) + 1)...]
    }
    return kept
  }

  private static func collapsingSpaces(in line: Substring.UnicodeScalarView) -> String {
    line.split { " \t\r\u{A0}".unicodeScalars.contains($0) }
      .map { String(Substring($0)) }.joined(separator: " ")
  }
}
