/// How a text lays out its table.
struct Dialect: Equatable {
  var separator: Separator
  /// Whether the separator stands inside Latin and meaning too, so that only the words part them.
  var isRagged = false

  /// Nothing but a space between Latin and meaning, as a glossary is printed.
  static let runningText = Dialect(separator: .text(" "), isRagged: true)

  /// Cuts a text into its table.
  func table(from text: [UInt8], firstLine: Int = 1, judge: Judge) throws(ListError) -> Table {
    let table = try Splitter.table(
      from: text, separator: separator, firstLine: firstLine,
      isOurs: Header.beginsOurTable(text, separator: separator))
    if separator == .lines { return try table.pairingLines(judge: judge) }
    return isRagged ? try table.regrouped(separator: separator, judge: judge) : table
  }

  /// The separator, if the text was typed. A program ends short rows with empty cells, and it
  /// quotes a separator that is text.
  func looseSeparator(in text: [UInt8]) -> Separator? {
    guard [.comma, .tightComma, .semicolon, .tab].contains(separator) else { return separator }
    let emptyCells = [separator.written, separator.written + "\"\""].map { $0.utf8.reversed() }
    let padded = Lines.sample(of: text).split(whereSeparator: \.isLineBreak).share { line in
      emptyCells.contains { line.reversed().starts(with: $0) }
    }
    return padded >= Share.some ? nil : separator
  }
}
