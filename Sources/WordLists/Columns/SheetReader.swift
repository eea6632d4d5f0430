import Study

/// Reads the terms of a workbook: those of one sheet, or of every sheet that is a word list.
struct SheetReader {
  let options: ListReader.Options
  let judge: Latinity

  private typealias Sheet = (name: String, list: WordList)

  func read(_ workbook: Workbook) throws(ListError) -> WordList {
    let tables = try chosenTables(of: workbook).filter { !$0.rows.isEmpty }
    guard !tables.isEmpty else { throw ListError(.empty) }
    let sheets: [Sheet] = try tables.map { table throws(ListError) in
      (Self.name(of: table), try read(table))
    }
    let lists = sheets.filter { sheets.count == 1 || isWordList($0.list) }
    var whole = Self.joined(lists)
    whole.sheets = workbook.sheets.map { Self.name(of: $0.table) }
    let others = sheets.map(\.name).filter { name in !lists.contains { $0.name == name } }
    let hidden = workbook.sheets.filter(\.isHidden).map { Self.name(of: $0.table) }
    if options.sheet == nil, !(others + hidden).isEmpty {
      whole.warnings.append(
        "Sheets that are hidden or hold no word list were left out: "
          + "\((others + hidden).joined(separator: ", ")). Read one with --sheet.")
    }
    return whole
  }

  /// A list that was pasted into one column is read as the text that it was.
  private func read(_ table: Table) throws(ListError) -> WordList {
    guard let text = Lines.text(ofSingleColumn: table), text.contains(where: { $0 > .space }) else {
      return TableReader.read(table, columns: options.columns, judge: judge)
    }
    return try TextReader(options: options, judge: judge).read(DecodedText(text))
  }

  private func chosenTables(of workbook: Workbook) throws(ListError) -> [Table] {
    guard let wanted = options.sheet else {
      return workbook.sheets.filter { !$0.isHidden }.map(\.table)
    }
    let tables = workbook.sheets.map(\.table)
    if let named = tables.first(where: { Self.name(of: $0).lowercased() == wanted.lowercased() }) {
      return [named]
    }
    guard let number = Int(wanted), number >= 1, number <= tables.count else {
      throw ListError(.noSuchSheet(wanted, sheets: tables.map(Self.name)))
    }
    return [tables[number - 1]]
  }

  /// A sheet of marks or instructions has two columns too, but no Latin.
  private func isWordList(_ list: WordList) -> Bool {
    list.terms.prefix(100).reduce(0) { $0 + judge.score($1.wording.latin) } > 0
  }

  private static func joined(_ sheets: [Sheet]) -> WordList {
    var whole = WordList(preview: sheets.first?.list.preview)
    whole.reading = [
      "A workbook; read from \(sheets.map { "“\($0.name)”" }.joined(separator: ", "))."
    ]
    // A word counts where it first stands, so lessons go before a sheet that has all the words.
    let isLesson = { (sheet: Sheet) in Heading.namesLesson(sheet.name) }
    for (name, var list) in sheets.filter(isLesson) + sheets.filter({ !isLesson($0) }) {
      if sheets.count > 1 { label(&list, asSheet: name) }
      whole.terms += list.terms
      whole.skipped += list.skipped
      whole.warnings += list.warnings
      whole.reading += list.reading.filter { !whole.reading.contains($0) }
    }
    return whole
  }

  /// Among several sheets, each one's name is a heading over its words.
  private static func label(_ list: inout WordList, asSheet name: String) {
    let heading = Heading([name])
    for index in list.terms.indices {
      if case .partOfSpeech(let part) = heading {
        list.terms[index].wording.partOfSpeech = list.terms[index].wording.partOfSpeech ?? part
      } else if list.terms[index].wording.lesson == nil {
        list.terms[index].wording.lesson = Lesson(name)
      }
    }
    list.skipped = list.skipped.map { SkippedRow(line: $0.line, reason: $0.reason, sheet: name) }
    list.warnings = list.warnings.map { "Sheet “\(name)”: \($0)" }
  }

  private static func name(of table: Table) -> String { CellText.cleaned(table.name ?? "") }
}
