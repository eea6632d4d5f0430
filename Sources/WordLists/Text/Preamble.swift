/// What the first lines of a text say about the rest: Excel's `sep=;`, Anki's `#html:true`, and the
/// front matter of Markdown, which says nothing of use.
struct Preamble {
  private(set) var separator: Separator?
  private(set) var isHTML: Bool?
  /// The columns that Anki adds to a note's fields, by index.
  private(set) var roles: [Int: ColumnRole] = [:]
  /// Anki's `#columns:` line, which serves as a header.
  private(set) var columnNames: String?
  private(set) var noteTypeColumn: Int?
  /// The deck and the tags of every note.
  private(set) var deck: String?
  private(set) var tags: [String] = []
  private(set) var isFromAnki = false
  private(set) var lineCount = 0
  private(set) var byteCount = 0

  /// More than front matter or a line of directives takes.
  private static let longest = 4096

  init(of bytes: [UInt8]) {
    let head = bytes.prefix(Self.longest)
    if head.starts(with: "---".utf8), let end = head.firstRange(of: "\n---".utf8)?.lowerBound,
      ["\ntitle:", "\ntags:", "\ndate:"].contains(where: {
        head[..<end].firstRange(of: $0.utf8) != nil
      })
    {
      (byteCount, lineCount) = (end + 1, head[...end].count { $0 == .lineFeed })
      return
    }
    while byteCount < bytes.count {
      let line = bytes[byteCount...].prefix(Self.longest).prefix { !$0.isLineBreak }
      guard line.count < Self.longest, read(String(decoding: line, as: UTF8.self)) else { return }
      let isCRLF = bytes[line.endIndex...].starts(with: [.carriageReturn, .lineFeed])
      byteCount = min(bytes.count, line.endIndex + (isCRLF ? 2 : 1))
      lineCount += 1
    }
  }

  /// Takes in a line, if it is a directive.
  private mutating func read(_ rawLine: String) -> Bool {
    let line = rawLine.filter { $0 != "\"" }
    if line.lowercased().hasPrefix("sep="), let mark = line.dropFirst(4).first {
      separator = .text(String(mark))
      return true
    }
    guard line.hasPrefix("#"), let colon = line.firstIndex(of: ":") else { return false }
    let rest = line[colon...].dropFirst()
    // A spreadsheet pads these lines with separators, like any other row.
    let value = rest.drop { $0 == " " }.prefix { $0.isLetter || $0.isNumber }.lowercased()
    let column = Int(value).flatMap { (1...Limits.columns).contains($0) ? $0 - 1 : nil }
    switch (line[..<colon].dropFirst().lowercased(), column) {
    case ("separator", _): separator = Separator(value.isEmpty ? String(rest.prefix(1)) : value)
    case ("html", _): isHTML = value == "true"
    case ("columns", _): columnNames = String(rest)
    case ("deck column", let column?): roles[column] = .lesson
    case ("tags column", let column?): roles[column] = .tags
    case ("guid column", let column?): roles[column] = .ignored
    case ("notetype column", let column?): (roles[column], noteTypeColumn) = (.ignored, column)
    case ("deck", _): deck = Self.unpadded(rest)
    case ("tags", _): tags = [Self.unpadded(rest)]
    case ("notetype", _), ("if matches", _): break
    default: return false
    }
    isFromAnki = true
    return true
  }

  private static func unpadded(_ value: Substring) -> String {
    var value = value
    while value.last.map(",;".contains) == true { value.removeLast() }
    return CellText.cleaned(String(value))
  }
}
