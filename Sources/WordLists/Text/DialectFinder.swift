/// Tries dialects on a sample of a text, and keeps the one that makes the best word list of it.
///
/// A dialect's merit is how well its rows divide into Latin and not Latin, from 0 to 2, with up to
/// 0.3 more for rows of equal length, and with the likelihood of the dialect itself.
struct DialectFinder {
  private let sample: [UInt8]
  private let judge: Latinity
  private var best: (merit: Double, dialect: Dialect)

  /// The rarer a mark is inside a word's text, the likelier it is to be the separator.
  private static let candidates: [(separator: Separator, likelihood: Double)] = [
    (.tab, 0.3), (.pipe, 0.25), (.text("::"), 0.2), (.text("=>"), 0.2), (.text("->"), 0.2),
    (.text("→"), 0.2), (.dash, 0.15), (.text("="), 0.15), (.semicolon, 0.12), (.comma, 0.1),
    (.colon, 0.1), (.spaces, 0.1), (.tightComma, 0.08), (.slash, 0.05), (.text("–"), 0.05),
    (.text("—"), 0.05), (.text("-"), 0), (.text("~"), 0), (.text("#"), 0),
  ]

  /// Cutting each row wherever it fits best flatters any text, so it must fit much better.
  private static let raggedLikelihood = -0.3
  private static let goodMerit = 2.1
  private static let poorMerit = 1.6

  /// The dialect of a text. With a `separator`, only its rows are in question.
  static func dialect(of text: [UInt8], separator: Separator?, judge: Latinity) -> Dialect {
    var finder = DialectFinder(
      sample: sample(of: text), judge: judge,
      best: (-.infinity, Dialect(separator: separator ?? .comma)))
    for (separator, likelihood) in separator.map({ [($0, 0)] }) ?? candidates {
      let isDoubtful = separator == .comma && finder.hasOnlySpacedCommas
      finder.consider(separator, likelihood: isDoubtful ? -0.05 : likelihood)
    }
    if separator == nil, finder.lacksSeparator {
      finder.consider(.alternatingLines, likelihood: -0.2)
      finder.consider(.runningText, likelihood: -0.3)
    }
    return finder.best.dialect
  }

  private var lacksSeparator: Bool {
    best.merit < Self.poorMerit || best.dialect.separator == .comma && hasOnlySpacedCommas
  }

  /// Whether nearly every comma has a space after it, as those inside an entry do.
  private var hasOnlySpacedCommas: Bool {
    let next = zip(sample, sample.dropFirst()).filter { $0.0 == UInt8(ascii: ",") }.map(\.1)
    return next.count { $0 != .space } * 20 <= next.count
  }

  /// Whether nearly all lines have the same number of a mark that only programs write so often.
  private func hasEvenColumns(partedBy separator: Separator) -> Bool {
    guard [.tab, .pipe, .semicolon].contains(separator) else { return false }
    let counts = sample.split(whereSeparator: \.isLineBreak).map { line in
      line.count { $0 == separator.written.utf8.first }
    }.sorted()
    return counts.count >= 3 && counts[counts.count / 10] >= 3
      && counts[counts.count / 10] == counts[counts.count * 9 / 10]
  }

  private mutating func consider(_ separator: Separator, likelihood: Double) {
    guard sample.contains(separator.written.utf8.first ?? 0),
      consider(Dialect(separator: separator), likelihood: likelihood), best.merit < Self.goodMerit,
      !hasEvenColumns(partedBy: separator)
    else { return }
    consider(
      Dialect(separator: separator, rows: .ragged), likelihood: likelihood + Self.raggedLikelihood)
  }

  /// Says whether the dialect makes a word list at all.
  @discardableResult
  private mutating func consider(_ dialect: Dialect, likelihood: Double) -> Bool {
    guard let merit = merit(of: dialect) else { return false }
    if merit + likelihood > best.merit { best = (merit + likelihood, dialect) }
    return true
  }

  private func merit(of dialect: Dialect) -> Double? {
    // A limit that the sample breaks is reported when the whole text is cut.
    guard let table = try? dialect.table(from: sample, judge: judge) else { return nil }
    let divided = table.rows.count { $0.filledCount > 1 }
    let rows = divided == 0 ? [] : table.rows.filter { Heading($0.cells) == nil }
    guard divided > 0, divided * 5 >= rows.count else { return nil }
    let layout = Layout(of: table, judge: judge)
    if layout.header?.isOurs == true { return .greatestFiniteMagnitude }
    guard layout.roles.makesTerms else { return nil }

    let headerLine = layout.header.map { table.rows[$0.index].line } ?? 0
    let body = rows.filter { $0.line > headerLine }
    let count = Double(max(1, body.count + table.skipped.count))
    let fit = body.reduce(0) { $0 + self.fit(of: $1, to: layout.roles) } / count
    let isLastResort = dialect == .alternatingLines || dialect == .runningText
    guard isLastResort ? fit >= 1.5 && divided >= 2 : fit > 0.1 || body.isEmpty else { return nil }
    let equallyLong = Dictionary(grouping: body, by: \.cells.count).values.map(\.count).max() ?? 0
    let isNamed = layout.header?.names.count { $0 != nil } ?? 0 >= 2 && dialect.rows == .separated
    return fit + 0.3 * Double(equallyLong) / count + (isNamed ? 0.5 : 0)
  }

  /// From 0, for a row that gives no term, to 2.
  private func fit(of row: Table.Row, to roles: [ColumnRole]) -> Double {
    let side = { (role: ColumnRole) in
      roles.columns(of: role).map { row[$0] }.joined(separator: " ")
    }
    let (latin, meaning) = (side(.latin), side(.meaning))
    guard !CellText.isBlank(latin), !CellText.isBlank(meaning) else { return 0 }
    // Tabs between several texts are columns, whatever else the line holds.
    guard (latin + meaning).utf8.split(separator: .tab).count <= 2 else { return 0 }
    let (left, right) = (judge.evidence(in: latin), judge.evidence(in: meaning))
    let agreement = (left.sum - right.sum) / max(0.5, left.strength + right.strength)
    return 1.2 + 0.8 * agreement - (Self.isMiscut(latin) || Self.isMiscut(meaning) ? 0.4 : 0)
  }

  /// Whether a cell shows the marks of a wrong cut: half a bracket or quotation, a tab, or
  /// a comma with nothing after it.
  private static func isMiscut(_ cell: String) -> Bool {
    let count = { (mark: Unicode.Scalar) in cell.utf8.count { $0 == UInt8(ascii: mark) } }
    return count("(") != count(")") || count("\"") % 2 == 1 || cell.utf8.first == .quote
      || cell.utf8.drop { $0 <= .space }.contains(.tab)
      || cell.utf8.last { $0 != .space } == UInt8(ascii: ",")
  }

  /// The first lines of a text, and runs of lines from all over the rest.
  private static func sample(of text: [UInt8]) -> [UInt8] {
    let (runs, length) = (8, 800)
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
