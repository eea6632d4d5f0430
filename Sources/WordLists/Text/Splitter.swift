/// Divides UTF-8 text into a table by RFC 4180, with any separator and any line ends.
///
/// It is lenient where people are: spaces may surround a quoted cell, a quotation mark inside a
/// cell is text, and one that is never closed costs its own row only.
package struct Splitter {
  private let bytes: [UInt8]
  private let separator: Separator
  private let mark: [UInt8]
  private let isOurs: Bool
  private let cellBytes: Int
  private var position = 0
  private var line: Int
  /// The number of cells in the last row.
  private var width = 0

  /// Splits text whose first line has the number `firstLine` in its file.
  ///
  /// Unless the table `isOurs`, a quoted cell that holds whole rows is taken for two stray marks.
  package static func table(
    from bytes: [UInt8], separator: Separator = .comma, firstLine: Int = 1,
    isOurs: Bool = true
  ) throws(ListError) -> Table {
    var splitter = Splitter(
      bytes: bytes, separator: separator, mark: Array(separator.written.utf8),
      isOurs: isOurs, cellBytes: isOurs ? Limits.fieldBytes : Limits.cellBytes, line: firstLine)
    return try splitter.readTable()
  }

  private mutating func readTable() throws(ListError) -> Table {
    var table = Table()
    table.cellBytes = cellBytes
    while position < bytes.count {
      let firstLine = line
      if let cells = try readRow() {
        if !cells.isEmpty { width = cells.count }
        try table.append(cells, line: firstLine)
      } else {
        guard table.skipped.count < Limits.rows else { throw ListError(.tooManyRows, line: line) }
        table.skipped.append(SkippedRow(line: line, reason: .unclosedQuote))
        position = endOfLine(from: position)
      }
      position += lineBreakLength(at: position)
      line += 1
    }
    return table
  }

  /// Reads up to the end of a row; nil if a quotation mark in it is never closed.
  private mutating func readRow() throws(ListError) -> [String]? {
    var cells: [String] = []
    guard !isLineEnd(position) else { return cells }
    cells.reserveCapacity(width)
    var emptyCells = 0
    while true {
      guard let cell = try readCell() else { return nil }
      // Spreadsheets pad rows with thousands of empty cells, which count only before a full one.
      if cell.isEmpty {
        emptyCells += 1
      } else {
        guard cells.count + emptyCells < Limits.columns else {
          throw ListError(.tooManyColumns, line: line)
        }
        if emptyCells > 0 { cells += repeatElement("", count: emptyCells) }
        cells.append(cell)
        emptyCells = 0
      }
      if isLineEnd(position) { return cells }
      position += separatorLength(at: position)
    }
  }

  private mutating func readCell() throws(ListError) -> String? {
    let start = skippingSpaces(from: position)
    guard start < bytes.count, bytes[start] == .quote, separator != .lines else {
      return try readPlainCell()
    }
    if let end = closingQuoteOfPlainText(after: start) {
      position = skippingSpaces(from: end + 1)
      return text(start + 1..<end)
    }
    if let end = closingQuote(after: start) ?? lastQuoteOfCell(after: start) {
      return isOurs || !holdsRows(start + 1..<end) ? try readQuotedCell(start + 1..<end) : nil
    }
    // A cell may merely begin with a quotation: `"quoth" he`.
    let cell = try readPlainCell()
    return cell.utf8.count { $0 == .quote }.isMultiple(of: 2) ? cell : nil
  }

  private mutating func readPlainCell() throws(ListError) -> String {
    let start = position
    let first = mark[0]
    var end = start
    while !isLineEnd(end), bytes[end] != first || separatorLength(at: end) == 0 { end += 1 }
    guard end - start <= cellBytes else { throw ListError(.cellTooLarge, line: line) }
    position = end
    return text(start..<end)
  }

  private mutating func readQuotedCell(_ range: Range<Int>) throws(ListError) -> String {
    guard range.count <= 2 * cellBytes else { throw ListError(.cellTooLarge, line: line) }
    position = skippingSpaces(from: range.upperBound + 1)
    var cell: [UInt8] = []
    var index = range.lowerBound
    while index < range.upperBound {
      if bytes[index].isLineBreak {
        cell.append(.lineFeed)
        index += lineBreakLength(at: index)
        line += 1
      } else {
        cell.append(bytes[index])
        index += bytes[index] == .quote && bytes[index + 1] == .quote ? 2 : 1
      }
    }
    return String(decoding: cell, as: UTF8.self)
  }

  /// The end of a quoted cell that holds no quotation mark and no line break, as nearly all do not.
  private func closingQuoteOfPlainText(after opening: Int) -> Int? {
    let end = bytes.withUnsafeBufferPointer {
      $0[(opening + 1)...].firstIndex { $0 == .quote || $0.isLineBreak }
    }
    return end.flatMap { bytes[$0] == .quote && endsCell($0) ? $0 : nil }
  }

  /// The first quotation mark that is not doubled, if the cell ends there.
  private func closingQuote(after opening: Int) -> Int? {
    var index = opening + 1
    while index < bytes.count {
      if bytes[index] != .quote {
        index += 1
      } else if index + 1 < bytes.count, bytes[index + 1] == .quote {
        index += 2
      } else {
        return endsCell(index) ? index : nil
      }
    }
    return nil
  }

  /// The end of a quoted cell whose inner quotation marks come in pairs but were not doubled.
  private func lastQuoteOfCell(after opening: Int) -> Int? {
    var count = 0
    var index = opening + 1
    while !isLineEnd(index) {
      if bytes[index] == .quote {
        count += 1
        let opensInnerQuote = !bytes[index - 1].isLetter && bytes[index - 1] != .period
        if count == 1, !opensInnerQuote { return nil }
        if endsCell(index) { return count.isMultiple(of: 2) ? nil : index }
      }
      index += 1
    }
    return nil
  }

  /// Whether most lines after the first have the separators of a row.
  private func holdsRows(_ range: Range<Int>) -> Bool {
    guard let firstBreak = bytes[range].firstIndex(where: \.isLineBreak) else { return false }
    let lines = bytes[firstBreak..<range.upperBound].split(whereSeparator: \.isLineBreak)
    // In a few lines of prose, a comma or a semicolon before a space is only punctuation.
    let isProse = lines.count < 6 && (separator == .comma || separator == .semicolon)
    let rows = lines.count { line in
      let count = line.indices.count {
        separatorLength(at: $0) > 0 && !(isProse && bytes[$0 + 1] == .space)
      }
      return count >= max(1, width / 2)
    }
    return rows * 2 > lines.count
  }

  private func endsCell(_ quote: Int) -> Bool {
    let next = skippingSpaces(from: quote + 1)
    return isLineEnd(next) || separatorLength(at: next) > 0
  }

  private func separatorLength(at index: Int) -> Int {
    guard bytes[index] == mark[0] else { return 0 }
    switch separator {
    case .text:
      return mark.count == 1 || bytes[index...].starts(with: mark) ? mark.count : 0
    case .lines:
      return 0
    case .tightComma:
      return index + 1 < bytes.count && bytes[index + 1] == .space ? 0 : 1
    case .spaces:
      let length = bytes[index...].prefix { $0 == .space }.count
      return length > 1 ? length : 0
    case .dash:
      let dash = Self.dashes.first { bytes[index...].starts(with: $0) }
      return dash?.count ?? 0
    }
  }

  private static let dashes = [" - ", " – ", " — ", " -- ", " − ", " ‐ "].map { Array($0.utf8) }

  private func skippingSpaces(from start: Int) -> Int {
    var index = start
    while index < bytes.count, bytes[index] == .space, separatorLength(at: index) == 0 {
      index += 1
    }
    return index
  }

  private func isLineEnd(_ index: Int) -> Bool {
    index >= bytes.count || bytes[index].isLineBreak
  }

  private func endOfLine(from index: Int) -> Int {
    bytes[index...].firstIndex(where: \.isLineBreak) ?? bytes.count
  }

  private func lineBreakLength(at index: Int) -> Int {
    index + 1 < bytes.count && bytes[index] == .carriageReturn && bytes[index + 1] == .lineFeed
      ? 2 : 1
  }

  private func text(_ range: Range<Int>) -> String {
    bytes.withUnsafeBufferPointer {
      String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self)
    }
  }
}
