import Study

/// Reads a word list from text: CSV and its kin, and the text exports of Anki and Quizlet.
struct TextReader {
  let options: ListReader.Options
  let judge: Latinity

  func read(_ text: DecodedText) throws(ListError) -> WordList {
    let preamble = Preamble(of: text.bytes)
    var (body, firstLine) = (Lines.unquoted(Lines.withCardsOnLines(text.bytes)), 1)
    if preamble.lineCount > 0 {
      body =
        (preamble.columnNames.map { Array(($0 + "\n").utf8) } ?? [])
        + text.bytes[preamble.byteCount...]
      firstLine = preamble.lineCount + (preamble.columnNames == nil ? 1 : 0)
    }
    guard body.contains(where: { $0 > .space }) else { throw ListError(.empty) }
    let dialect = dialect(of: body, preamble: preamble)
    let table = try dialect.table(from: body, firstLine: firstLine, judge: judge)
    let isTyped = !preamble.isFromAnki && !Self.isPadded(body, with: dialect.separator)
    let source = TableReader.Source(
      looseSeparator: isTyped ? dialect.separator : nil, roles: preamble.roles,
      isHTML: preamble.isHTML, hasHeadings: preamble.roles.isEmpty,
      mayHaveHeader: preamble.roles.isEmpty || preamble.columnNames != nil)
    var list = TableReader.read(table, from: source, columns: options.columns, judge: judge)
    if preamble.isFromAnki { Self.readAnkiColumns(of: &list.terms, preamble: preamble) }
    list.reading.insert(Self.describe(dialect, encoding: text.encoding), at: 0)
    list.warnings += Self.warnings(about: dialect, text: text)
    return list
  }

  private func dialect(of body: [UInt8], preamble: Preamble) -> Dialect {
    let separator = options.separator ?? preamble.separator
    if let separator, options.columns != nil || preamble.isFromAnki {
      return Dialect(separator: separator)
    }
    var dialect = DialectFinder.dialect(of: body, separator: separator, judge: judge)
    // More than two roles can only be meant for the columns as the separator makes them.
    if dialect.rows == .ragged, options.columns?.count ?? 0 > 2 { dialect.rows = .separated }
    return dialect
  }

  /// A program ends short rows with empty cells, and it quotes a separator that is text.
  private static func isPadded(_ text: [UInt8], with separator: Separator) -> Bool {
    guard [.comma, .tightComma, .semicolon, .tab].contains(separator) else { return false }
    let lines = text.prefix(16_000).split(whereSeparator: \.isLineBreak)
    let emptyCells = [separator.written, separator.written + "\"\""].map { $0.utf8.reversed() }
    let padded = lines.count { line in emptyCells.contains { line.reversed().starts(with: $0) } }
    return padded * 5 > lines.count
  }

  /// Anki parts tags with spaces, and names a note's deck by its whole path.
  private static func readAnkiColumns(of terms: inout [TermRecord], preamble: Preamble) {
    let path = { (term: TermRecord) in
      (term.wording.lesson?.name ?? "").split(separator: "::").map(String.init)
    }
    let hasDecks = preamble.roles.values.contains(.lesson)
    let hasOneRoot = Set(terms.lazy.map { path($0).first }).count == 1
    for index in terms.indices {
      terms[index].wording.tags = terms[index].wording.tags.flatMap { $0.split(separator: " ") }
        .map(
          String.init)
      guard hasDecks else { continue }
      let name = path(terms[index]).dropFirst(hasOneRoot ? 1 : 0).joined(separator: " / ")
      terms[index].wording.lesson = name.isEmpty ? nil : Lesson(name)
    }
  }

  private static func describe(_ dialect: Dialect, encoding: String) -> String {
    dialect.rows == .alternating
      ? "\(encoding) text, Latin and meaning on alternate lines."
      : "\(encoding) text, separated by \(dialect.separator)."
  }

  private static func warnings(about dialect: Dialect, text: DecodedText) -> [String] {
    [
      dialect.rows == .ragged
        ? "The rows do not line up in columns, so Latin and meaning were told apart by their "
          + "words. Look them over; one tab between the two leaves no doubt." : nil,
      text.firstForeignLine.map {
        "Line \($0) is not UTF-8 like the rest, and was read as Windows-1252. Check its accents."
      },
    ].compactMap { $0 }
  }
}
