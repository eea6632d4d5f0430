/// Reads a word list from text: CSV and its kin, and the text exports of Anki and Quizlet.
struct TextReader {
  let options: ListReader.Options
  let judge: Judge

  /// `kind` begins the sentence that says how the text was read: `UTF-8 text`.
  func read(_ text: [UInt8], kind: String) throws(ListError) -> WordList {
    let preamble = Preamble(of: text)
    var (body, firstLine) = (Lines.unquoted(text), 1)
    if preamble.lineCount > 0 {
      body =
        (preamble.columnNames.map { Array(($0 + "\n").utf8) } ?? [])
        + text[preamble.byteCount...]
      firstLine = preamble.lineCount + (preamble.columnNames == nil ? 1 : 0)
    }
    guard body.contains(where: { $0 > .space }) else { throw ListError(.empty) }
    let ours = [Separator.comma, .tab, .semicolon].first {
      Header.beginsOurTable(body, separator: $0)
    }
    let separator = options.separator ?? preamble.separator ?? ours
    if separator == nil, let cards = try LabelledCards.table(from: body) {
      var list = TableReader.read(
        cards, from: .init(isHeaderFirst: true, glosses: options.glosses), columns: options.columns,
        judge: judge)
      list.reading.insert("\(kind), with a label before each side.", at: 0)
      list.doubt = garbling(of: list) ?? list.doubt
      return list
    }

    let isSettled =
      separator != nil && (options.columns != nil || preamble.isFromAnki || ours != nil)
    let finder = isSettled ? nil : finder(of: &body, separator: separator)
    var dialect = finder?.best?.dialect ?? Dialect(separator: separator ?? .comma)
    // More than two roles can only be meant for the columns as the separator makes them.
    if options.columns?.count ?? 0 > 2 { dialect.isRagged = false }
    let table = try dialect.table(from: body, firstLine: firstLine, judge: judge)
    let source = TableReader.Source(looseSeparator: dialect.looseSeparator(in: body))
    var list =
      preamble.isFromAnki
      ? AnkiText(preamble: preamble, options: options, judge: judge).read(table)
      : TableReader.read(table, from: source, columns: options.columns, judge: judge)
    if options.glosses, !preamble.isFromAnki {
      return try glossed(list, from: table, or: body, firstLine: firstLine, kind: kind)
    }
    describe(dialect, kind: kind, in: &list)
    if let finder { noteDoubts(of: finder, about: body, in: &list) }
    return list
  }

  /// Reads a text again with its meanings looked up. What was cut from a bare list is no table.
  private func glossed(
    _ list: WordList, from table: Table, or text: [UInt8], firstLine: Int, kind: String
  ) throws(ListError) -> WordList {
    let hasColumns =
      options.columns != nil || judge.shareOfWords(in: list) >= Share.some
      || list.preview?.columns.contains { $0.title != nil } == true
      || list.terms.share { Heading.namesLesson($0.wording.meaning) } > Share.most
    let rows =
      hasColumns ? table : try Splitter.table(from: text, separator: .lines, firstLine: firstLine)
    var glossed = TableReader.read(
      rows, from: .init(glosses: true), columns: options.columns, judge: judge)
    glossed.reading.insert("\(kind), with meanings from the lexicon.", at: 0)
    return glossed
  }

  /// Quizlet can put semicolons between cards. If the text reads better so, it is changed.
  private func finder(of text: inout [UInt8], separator: Separator?) -> DialectFinder {
    let plain = DialectFinder(of: text, separator: separator, judge: judge)
    guard !plain.isConvinced, let cards = Lines.withCardsOnLines(text) else { return plain }
    let other = DialectFinder(of: cards, separator: separator, judge: judge)
    guard other.best?.merit ?? 0 > plain.best?.merit ?? 0 else { return plain }
    text = cards
    return other
  }

  private func describe(_ dialect: Dialect, kind: String, in list: inout WordList) {
    let shape =
      dialect.separator == .lines
      ? "Latin and meaning on alternate lines" : "separated by \(dialect.separator)"
    list.reading.insert("\(kind), \(shape).", at: 0)
    guard dialect.isRagged else { return }
    list.warnings.append(
      "The rows do not line up in columns, so Latin and meaning were told apart by their words. "
        + "Look them over; one tab between the two leaves no doubt.")
  }

  private func garbling(of list: WordList) -> Doubt? {
    options.columns == nil ? Garbling.doubt(about: list.terms, judge: judge) : nil
  }

  private func noteDoubts(of finder: DialectFinder, about text: [UInt8], in list: inout WordList) {
    if case .emptyColumn = list.doubt { return }
    let lines = Lines.sample(of: text).split(whereSeparator: \.isLineBreak).map {
      String(decoding: $0, as: UTF8.self)
    }
    let isPoor = list.doubt != nil || list.skipped.count >= list.terms.count
    if let garbling = garbling(of: list) {
      list.doubt = garbling
    } else if isPoor, !finder.isSound, judge.isOnlyLatin(lines) {
      list.doubt = .onlyLatin
    } else if let rival = finder.rival, let best = finder.best, list.doubt == nil {
      list.doubt = .unclearSeparator(best.dialect.separator, or: rival)
    } else if list.skipped.count > list.terms.count, options.columns == nil {
      list.doubt = list.doubt ?? (list.terms.isEmpty ? .noWords : .fewWords)
    }
    if list.terms.isEmpty { list.preview = .init(lines: lines) }
  }
}
