/// Reads an HTML page as a document, without its menus, forms and scripts.
enum WebPage {
  /// A browser looks so far for what a page says about itself.
  private static let openingBytes = 1024
  private static let openings = [
    "<!doctype html", "<html", "<head", "<body", "<meta", "<title", "<table", "<h1", "<h2", "<dl",
    "<ul", "<ol",
  ]
  private static let furniture: Set<String> = ["nav", "footer", "aside", "select", "button", "svg"]

  /// A list whose cells merely hold HTML begins otherwise.
  static func isPage(_ bytes: [UInt8]) -> Bool {
    let start = opening(of: bytes)
    guard start.first == "<" else { return false }
    return openings.contains(where: start.hasPrefix)
      || ["<!doctype html", "<html"].contains(where: start.contains)
      || isFragment(bytes, start: start)
  }

  /// Whether a text is a piece of a page: it begins with a block that no further cell follows, and
  /// ends with a tag.
  private static func isFragment(_ bytes: [UInt8], start: String) -> Bool {
    guard !start.prefix(while: { !$0.isNewline }).contains(">\t") else { return false }
    let name = String(start.dropFirst().prefix(while: \.isLetter))
    let next = start.firstRange(of: "</\(name)>").flatMap {
      start[$0.upperBound...].first { $0 != " " }
    }
    return HTMLVocabulary.element(named: name) == .block
      && (next == "<" || next?.isNewline != false)
      && bytes.last { $0 > .space } == UInt8(ascii: ">")
  }

  /// The `charset` that a page names, unless that is the default or cannot be true of its bytes.
  static func declaredEncoding(of bytes: [UInt8]) -> String? {
    let parts = opening(of: bytes).split(separator: "charset=")
    guard isPage(bytes), parts.count > 1 else { return nil }
    let name = parts[1].drop(while: "\"'".contains).prefix { !"\"'>;/ ".contains($0) }
    return name.hasPrefix("utf") || name == "iso-8859-1" ? nil : String(name)
  }

  static func document(_ bytes: [UInt8]) throws -> Document {
    let builder = DocumentBuilder()
    var scanner = HTMLScanner(bytes, hiding: furniture)
    var (isPreformatted, endsInSpace) = (false, true)
    var headingLevel: Int?
    while let token = scanner.next() {
      switch token {
      case .text(let text):
        for byte in text {
          if isPreformatted, byte == .lineFeed {
            try builder.endLine()
          } else if isPreformatted || byte > .space {
            builder.append([byte])
          } else if !endsInSpace, builder.hasText {
            builder.append([.space])
          }
          endsInSpace = byte <= .space
        }
      case .tag(let tag):
        try take(tag, headingLevel: headingLevel, into: builder)
        if tag.name == "pre" { isPreformatted = !tag.isClosing }
        if tag.name.count == 2, tag.name.first == "h" {
          headingLevel = tag.isClosing ? nil : tag.name.last?.wholeNumberValue
        }
      }
    }
    return try builder.finish()
  }

  /// A list of definitions is a table of two columns. Most end tags may be left out.
  private static func take(
    _ tag: HTMLScanner.Tag, headingLevel: Int?, into builder: DocumentBuilder
  ) throws {
    switch (tag.name, tag.isClosing) {
    case ("table", _), ("dl", _):
      if tag.isClosing { try builder.endRow() }
      try builder.partTables()
    case ("tr", _): try builder.endRow()
    case ("td", false), ("th", false), ("dt", false), ("dd", false):
      if tag.name == "dt" { try builder.endRow() }
      builder.beginCell()
      builder.spanCell(columns: tag.number("colspan"), rows: tag.number("rowspan"))
    default:
      if tag.breaksLine, builder.hasText { try builder.endLine(headingLevel: headingLevel) }
    }
  }

  private static func opening(of bytes: [UInt8]) -> String {
    String(decoding: bytes.prefix(openingBytes).drop { $0 <= .space }, as: UTF8.self).lowercased()
  }
}
