/// Reads a sample of a text in one dialect after another, and keeps the reading that the evidence
/// bears out best.
struct DialectFinder {
  struct Reading {
    let dialect: Dialect
    let list: WordList
    let merit: Double
  }

  /// In the order of preference, which is that of their rarity inside a word's text.
  private static let separators: [Separator] =
    [.tab, .pipe] + [":::", "::", "=>", "->", "→"].map(Separator.text) + [
      .dash, .text("="), .semicolon,
    ]
    + [.colon, .spaces] + ["–", "—", "** ", " & ", "~", "#", "：", "，"].map(Separator.text)
    + [.comma, .tightComma, .slash, .text("-")]

  /// No other reading could be clearly better than one of this merit.
  private static let convincing = 1 - clearLead
  /// Stray words in a sample move a merit by less than this.
  private static let clearLead = 0.05
  /// Cutting each row where its words change language flatters any text. Such a reading must lead
  /// by this much, and be sound in itself.
  private static let freeCutLead = 0.1
  private static let sound = 0.6

  private let sample: [UInt8]
  private let judge: Judge
  private var readings: [Reading] = []
  private(set) var best: Reading?

  /// With a `separator`, only the rows are in question.
  init(of text: [UInt8], separator: Separator?, judge: Judge) {
    sample = Lines.sample(of: text)
    self.judge = judge
    for separator in separator.map({ [$0] }) ?? Self.separators where !isConvinced {
      consider(Dialect(separator: separator))
    }
    for reading in readings where !isConvinced && mayBeRagged(reading) {
      consider(Dialect(separator: reading.dialect.separator, isRagged: true))
    }
    guard separator == nil, !isConvinced, !hasTightMarks else { return }
    for dialect in [Dialect(separator: .lines), .runningText] where !isConvinced {
      consider(dialect, isLastResort: true)
    }
  }

  var isConvinced: Bool { best?.merit ?? 0 >= Self.convincing }
  var isSound: Bool { best?.merit ?? 0 >= Self.sound }

  /// Whether the lines have commas or semicolons with no space after them, as only columns do.
  private var hasTightMarks: Bool {
    sample.split(whereSeparator: \.isLineBreak).share { line in
      zip(line, line.dropFirst()).contains { ",;".utf8.contains($0) && $1 != .space }
    } > Share.nearlyAll
  }

  /// Another separator that reads the text as well as the best one, and gives other words.
  var rival: Separator? {
    guard let best, !isConvinced, !best.dialect.isRagged else { return nil }
    let meanings = Set(best.list.terms.map { $0.wording.meaning.filter(\.isLetter) })
    return readings.first { reading in
      !reading.dialect.isRagged && reading.merit > best.merit - Self.clearLead
        && reading.list.doubt == nil && reading.list.terms.count > 1
        && reading.list.terms.share { meanings.contains($0.wording.meaning.filter(\.isLetter)) }
          < Share.most
    }?.dialect.separator
  }

  private mutating func consider(_ dialect: Dialect, isLastResort: Bool = false) {
    guard let reading = reading(in: dialect) else { return }
    readings.append(reading)
    let cutsFreely = dialect.isRagged || isLastResort
    guard !cutsFreely || reading.merit >= Self.sound && reading.list.terms.count > 1 else { return }
    // Two lines of a bare list are a pair too, if the lexicon lacks the second.
    guard !isLastResort || judge.shareOfWords(in: reading.list) > Share.most else { return }
    let lead = cutsFreely ? Self.freeCutLead : Self.clearLead
    if reading.merit > best.map({ $0.merit + lead }) ?? 0 { best = reading }
  }

  private func reading(in dialect: Dialect) -> Reading? {
    guard dialect.separator == .lines || sample.contains(dialect.separator.written.utf8.first ?? 0),
      // A limit that the sample breaks is reported when the whole text is cut.
      let table = try? dialect.table(from: sample, judge: judge)
    else { return nil }
    guard table.rows.contains(where: { $0.filledCount > 1 }) else { return nil }
    let source = TableReader.Source(looseSeparator: dialect.looseSeparator(in: sample))
    let list = TableReader.read(table, from: source, columns: nil, judge: judge)
    if case .emptyColumn = list.doubt { return Reading(dialect: dialect, list: list, merit: 1) }
    // Tabs between texts are columns, whatever else the line holds.
    let ignoresTabs =
      dialect.separator != .tab
      && table.rows.share { $0.cells.contains(where: Self.holdsTab) } > Share.most
    return Reading(
      dialect: dialect, list: list, merit: judge.merit(of: list) / (ignoresTabs ? 2 : 1))
  }

  /// A word processor puts a tab after a bullet, which parts no columns.
  private static func holdsTab(_ cell: String) -> Bool {
    cell.utf8.contains(.tab)
      && (Markup.unnumbered(cell) ?? cell).utf8.split(separator: .tab).count {
        $0.contains(where: \.isLetter)
      } > 1
  }

  /// Only a list that was typed without a header, in rows of differing length, can be ragged.
  private func mayBeRagged(_ reading: Reading) -> Bool {
    guard reading.dialect.looseSeparator(in: sample) != nil, reading.dialect.separator != .lines,
      reading.list.preview?.columns.contains(where: { $0.title != nil }) != true,
      let rows = try? reading.dialect.table(from: sample, judge: judge).rows
    else { return false }
    // Nobody types a tab inside a side, so tabs are ragged only where they line up two.
    if reading.dialect.separator == .tab, rows.contains(where: { $0.filledCount > 2 }) {
      return false
    }
    let lengths = rows.filter { $0.filledCount > 1 }.map(\.cells.count)
    return reading.dialect.separator == .text(" ")
      || !Set(lengths).contains { length in lengths.share { $0 == length } > Share.nearlyAll }
  }
}
