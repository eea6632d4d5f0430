/// Brings a text whose rows were packed by some program back to one plain line for each.
enum Lines {
  /// Quizlet can put semicolons between cards in place of line ends.
  static func withCardsOnLines(_ text: [UInt8]) -> [UInt8] {
    let semicolon = UInt8(ascii: ";")
    guard !text.dropLast(2).contains(where: \.isLineBreak), text.count <= 8 << 20 else {
      return text
    }
    let mark = text.contains(.tab) ? .tab : UInt8(ascii: ",")
    let pieces = text.split(separator: semicolon)
    guard pieces.count(where: { $0.contains(mark) && $0.first != .space }) >= 3 else { return text }
    var result = text
    for piece in pieces.dropFirst() where piece.contains(mark) && piece.first != .space {
      result[piece.startIndex - 1] = .lineFeed
    }
    return result
  }

  /// A spreadsheet that holds each whole row in one cell saves that cell in quotation marks.
  static func unquoted(_ text: [UInt8]) -> [UInt8] {
    let sample = text.prefix(16_000).split(whereSeparator: \.isLineBreak)
    let lines = sample.dropLast(text.count > 16_000 ? 1 : 0)
    let quoted = lines.filter { $0.first == .quote }
    guard quoted.count >= max(3, lines.count / 3), quoted.allSatisfy({ inside($0) != nil }) else {
      return text
    }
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
