/// How a text lays out its table.
struct Dialect: Equatable {
  enum Rows {
    /// A line is a row, and the separator stands between its cells.
    case separated
    /// The separator stands inside Latin and meaning too, so that only the words part them.
    case ragged
    /// Latin and meaning take a line each.
    case alternating
  }

  var separator: Separator
  var rows = Rows.separated

  /// A line break is never found inside a line, which leaves each line whole.
  static let alternatingLines = Dialect(separator: .text("\n"), rows: .alternating)
  /// Nothing but a space between Latin and meaning, as a glossary is printed.
  static let runningText = Dialect(separator: .text(" "), rows: .ragged)

  /// Cuts a text into its table.
  func table(from text: [UInt8], firstLine: Int = 1, judge: Latinity) throws(ListError) -> Table {
    let isOurs = text.starts(with: Header.ourTitles.joined(separator: separator.written).utf8)
    let table = try Splitter.table(
      from: text, separator: separator, firstLine: firstLine, trustsQuotes: isOurs)
    switch rows {
    case .separated: return table
    case .ragged: return try table.regrouped(separator: separator, judge: judge)
    case .alternating: return try table.pairingLines()
    }
  }
}
