/// Samples a text's lines, and brings one that some program packed back to a plain line a row.
enum Lines {
  /// Enough for a header and a page of words, and little enough to be read in every dialect.
  private static let (sampledLines, sampledBytes) = (40, 8000)

  /// The first lines of a text, and as many from its middle, which may be beyond a long preface.
  static func sample(of text: [UInt8]) -> [UInt8] {
    func run(from start: Int) -> ArraySlice<UInt8> {
      let piece = text[start...].prefix(sampledBytes)
      let lines = piece.split(maxSplits: sampledLines, whereSeparator: \.isLineBreak)
      let isWhole = piece.endIndex == text.count && lines.count <= sampledLines
      return isWhole || lines.count < 2 ? piece : piece[..<lines[lines.count - 2].endIndex]
    }
    let head = run(from: 0)
    let middle = text[max(head.endIndex, text.count / 2)...].firstIndex(where: \.isLineBreak)
    return Array(head + (middle.map(run) ?? []))
  }

  /// The text with a line for each card, if semicolons may stand between cards. A card's own line
  /// breaks become vertical tabs, which part no rows.
  static func withCardsOnLines(_ text: [UInt8]) -> [UInt8]? {
    let semicolon = UInt8(ascii: ";")
    let lineCount = text.count { $0 == .lineFeed }
    guard text.count(where: { $0 == semicolon }) > lineCount else { return nil }
    let head = text.prefix(sampledBytes)
    let mark = ["\t", " - ", " – ", " = "].first { head.firstRange(of: $0.utf8) != nil } ?? ","
    let starts = text.split(separator: semicolon).dropFirst()
      .filter { $0.firstRange(of: mark.utf8) != nil && (mark != "," || $0.first != .space) }
      .map(\.startIndex)
    guard starts.count >= 2, starts.count > lineCount else {
      return nil
    }
    var result = text.map { $0.isLineBreak ? 0x0B : $0 }
    for start in starts { result[start - 1] = .lineFeed }
    while let last = result.last, last <= .space || last == semicolon { result.removeLast() }
    return result
  }

  /// A spreadsheet that holds each whole row in one cell saves that cell in quotation marks.
  static func unquoted(_ text: [UInt8]) -> [UInt8] {
    let lines = sample(of: text).split(whereSeparator: \.isLineBreak)
    let quoted = lines.filter { $0.first == .quote }
    guard quoted.count > 2, lines.share(where: { $0.first == .quote }) >= Share.some,
      quoted.allSatisfy({ inside($0) != nil })
    else { return text }
    var result: [UInt8] = []
    var rest = text[...]
    while !rest.isEmpty {
      let line = rest.prefix { !$0.isLineBreak }
      result += inside(line) ?? Array(line)
      result += rest[line.endIndex...].prefix(1)
      rest = rest.dropFirst(line.count + 1)
    }
    return result
  }

  /// The text of a sheet whose rows are single cells, line for row; nil for any other sheet.
  static func text(ofSingleColumn table: Table) -> [UInt8]? {
    guard table.rows.allSatisfy({ $0.filledCount <= 1 && $0.line <= Limits.rows }) else {
      return nil
    }
    var text: [UInt8] = []
    var line = 1
    for row in table.rows {
      text += repeatElement(.lineFeed, count: max(0, row.line - line))
      text += row.cells.joined().utf8.lazy.map { $0.isLineBreak ? .space : $0 }
      line = row.line
    }
    return text
  }

  /// What a line holds that is one quoted cell; nil for any other line.
  private static func inside(_ line: ArraySlice<UInt8>) -> [UInt8]? {
    guard line.count >= 2, line.first == .quote, line.last == .quote else { return nil }
    var rest = line.dropFirst().dropLast()
    var cell: [UInt8] = []
    while let byte = rest.popFirst() {
      guard byte != .quote || rest.popFirst() == .quote else { return nil }
      cell.append(byte)
    }
    return cell
  }
}
