/// How a text lays out its table.
struct Dialect {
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

  private static let candidates: [(separator: Separator, likelihood: Double)] = [
    (.tab, 0.3), (.pipe, 0.25), (.semicolon, 0.12), (.comma, 0.1), (.dash, 0.15),
    (.text("::"), 0.2), (.text("=>"), 0.2), (.text("->"), 0.2), (.text("→"), 0.2),
    (.text("="), 0.15), (.colon, 0.1), (.spaces, 0.1), (.slash, 0.05), (.text("–"), 0.05),
    (.text("—"), 0.05), (.text("-"), 0), (.text("~"), 0), (.text("#"), 0),
  ]

  /// The dialect that makes the most consistent word list of a sample of the text.
  init(of text: [UInt8], separator given: Separator?, judge: Latinity) {
    let sample = Self.sample(of: text)
    var best = (merit: -Double.infinity, dialect: Dialect(separator: given ?? .comma))
    func consider(_ dialect: Dialect, likelihood: Double) -> Double {
      let merit = dialect.merit(on: sample, judge: judge).map { $0 + likelihood } ?? -.infinity
      if merit > best.merit { best = (merit, dialect) }
      return merit
    }
    for (separator, likelihood) in given.map({ [($0, 0)] }) ?? Self.candidates {
      let merit = consider(Dialect(separator: separator), likelihood: likelihood)
      // Cutting each row where it fits best flatters any text, so it must fit much better.
      if merit > -.infinity, merit < Self.goodMerit {
        _ = consider(Dialect(separator: separator, rows: .ragged), likelihood: likelihood - 0.3)
      }
    }
    if given == nil, best.merit < Self.poorMerit {
      _ = consider(Dialect(separator: .text("\u{0}"), rows: .alternating), likelihood: -0.2)
      _ = consider(Dialect(separator: .text(" "), rows: .ragged), likelihood: -0.7)
    }
    self = best.dialect
  }

  init(separator: Separator, rows: Rows = .separated) {
    self.separator = separator
    self.rows = rows
  }

  private static let goodMerit = 2.1
  private static let poorMerit = 1.6

  /// Cuts a text into its table.
  func table(from text: [UInt8], firstLine: Int = 1, judge: Latinity) throws(ListError) -> Table {
    let table = try Splitter.table(from: text, separator: separator, firstLine: firstLine)
    switch rows {
    case .separated: return table
    case .ragged: return try table.regrouped(separator: separator, judge: judge)
    case .alternating: return try table.pairingLines()
    }
  }

  /// Up to 2 for rows that all have Latin on one side and none on the other, and a little more
  /// if they are equally long. Nil if the dialect makes no word list at all.
  private func merit(on sample: [UInt8], judge: Latinity) -> Double? {
    guard let table = try? table(from: sample, judge: judge) else { return nil }
    let divided = table.rows.count { $0.cells.count { !CellText.isBlank($0) } > 1 }
    guard divided > 0 else { return nil }
    let rows = table.rows.filter { Heading($0.cells) == nil }
    guard divided * 5 >= rows.count else { return nil }
    let layout = Layout(of: table, judge: judge)
    if layout.header?.isOurs == true { return 10 }
    guard layout.roles.makesTerms else { return nil }
    let firstLine = layout.header.map { table.rows[$0.index].line + 1 } ?? 0
    let body = rows.filter { $0.line >= firstLine }
    let count = Double(max(1, body.count + table.skipped.count))
    let fit = body.reduce(0) { $0 + Self.fit(of: $1, to: layout.roles, judge: judge) } / count
    let usualWidth = Dictionary(grouping: body, by: \.cells.count).values.map(\.count).max() ?? 0
    let named = layout.header?.names.count { $0 != nil } ?? 0
    let hasHeader = named >= 2 && self.rows == .separated
    let isLastResort = self.rows == .alternating || separator == .text(" ")
    guard !isLastResort || fit >= 1.5 else { return nil }
    return fit + 0.3 * Double(usualWidth) / count + (hasHeader ? 0.5 : 0)
  }

  /// From 0, for a row that gives no term, to 2.
  private static func fit(of row: Table.Row, to roles: [ColumnRole], judge: Latinity) -> Double {
    let side = { (role: ColumnRole) in
      roles.columns(of: role).map { row[$0] }.joined(separator: " ")
    }
    let (latin, meaning) = (side(.latin), side(.meaning))
    guard !CellText.isBlank(latin), !CellText.isBlank(meaning) else { return 0 }
    let (left, right) = (judge.evidence(in: latin), judge.evidence(in: meaning))
    let agreement = (left.sum - right.sum) / max(0.5, left.strength + right.strength)
    return 1.2 + 0.8 * agreement - (isCutApart(latin) || isCutApart(meaning) ? 0.5 : 0)
  }

  /// Whether a cell shows the marks of a wrong cut: half a bracket, or another dialect's marks.
  private static func isCutApart(_ cell: String) -> Bool {
    let count = { (mark: Unicode.Scalar) in cell.utf8.count { $0 == UInt8(ascii: mark) } }
    return count("(") != count(")") || count("\"") % 2 == 1 || cell.utf8.first == .quote
  }

  /// The first lines of a text, and runs of lines from all over the rest.
  private static func sample(of text: [UInt8]) -> [UInt8] {
    let (runs, length) = (8, 1000)
    guard text.count > 2 * runs * length else { return text }
    var sample: [UInt8] = []
    var end = 0
    for run in 0..<runs {
      let from = max(end, text.count / runs * run)
      guard let start = run == 0 ? 0 : text[from...].firstIndex(where: \.isLineBreak) else { break }
      let least = min(text.count, start + length * (run == 0 ? 3 : 1))
      end = text[least...].prefix(8 * length).prefix { !$0.isLineBreak }.endIndex
      sample += text[start..<end]
    }
    return sample
  }
}
