import Study

/// Reads the terms of a workbook: those of one sheet, or of every sheet that is a word list.
struct SheetReader {
  let options: ListReader.Options
  let judge: Judge

  private typealias Part = (name: String, list: WordList)

  func read(_ sheets: [Sheet]) throws(ListError) -> WordList {
    let wanted = try chosen(among: sheets).filter { !$0.table.rows.isEmpty || $0.problem != nil }
    guard !wanted.isEmpty else { throw ListError(.empty) }
    let parts: [Part] = try wanted.map { sheet throws(ListError) in (sheet.name, try read(sheet)) }
    var lists = parts.count == 1 ? parts : parts.filter { judge.isWordList($0.list) }
    if lists.isEmpty { lists = [parts.first { !$0.list.terms.isEmpty } ?? parts[0]] }
    var whole = joined(lists)
    whole.sheets = sheets.map(\.name)
    let taken = Set(lists.map(\.name))
    let others = sheets.filter { !$0.table.rows.isEmpty && !taken.contains($0.name) }.map(\.name)
    if options.sheet == nil, !others.isEmpty {
      whole.warnings.append(
        "Sheets that are hidden or hold no word list were left out: "
          + "\(others.joined(separator: ", ")). Read one with --sheet.")
    }
    return whole
  }

  private func read(_ sheet: Sheet) throws(ListError) -> WordList {
    if let problem = sheet.problem { throw problem }
    var list: WordList
    if let text = Lines.text(ofSingleColumn: sheet.table), text.contains(where: { $0 > .space }) {
      list = try TextReader(options: options, judge: judge).read(text, kind: "One column of text")
    } else {
      list = TableReader.read(
        sheet.table, from: .init(glosses: options.glosses), columns: options.columns, judge: judge)
    }
    list.skipped = list.skipped.map { row in
      sheet.uncalculatedLines.contains(row.line)
        ? SkippedRow(line: row.line, reason: .uncalculatedFormula) : row
    }
    if list.terms.isEmpty, !sheet.uncalculatedLines.isEmpty { list.doubt = .uncalculated }
    if !sheet.hiddenLines.isEmpty {
      list.warnings.append(
        "Rows that are hidden or filtered out were read too: \(RowRemarks.lines(sheet.hiddenLines))."
      )
    }
    return list
  }

  private func chosen(among sheets: [Sheet]) throws(ListError) -> [Sheet] {
    guard let wanted = options.sheet else { return sheets.filter { !$0.isHidden } }
    if let named = sheets.first(where: { $0.name.lowercased() == wanted.lowercased() }) {
      return [named]
    }
    guard let number = Int(wanted), number >= 1, number <= sheets.count else {
      throw ListError(.noSuchSheet(wanted, sheets: sheets.map(\.name)))
    }
    return [sheets[number - 1]]
  }

  private func joined(_ parts: [Part]) -> WordList {
    // A word counts where it first stands, so lessons go before a sheet that has all the words.
    let isLesson = { (part: Part) in Heading.namesLesson(part.name) }
    let lists = (parts.filter(isLesson) + parts.filter { !isLesson($0) }).map { name, list in
      parts.count > 1 || options.hasDeckPerSheet ? labelled(list, asSheet: name) : list
    }
    var whole = WordList(joining: lists)
    let names = parts.map { "“\($0.name)”" }.joined(separator: ", ")
    whole.reading.insert("A workbook; read from \(names).", at: 0)
    return whole
  }

  /// Among several sheets, each one's name is a heading over its words, or else their deck.
  private func labelled(_ list: WordList, asSheet name: String) -> WordList {
    var list = list
    let heading = Heading([name])
    for index in list.terms.indices where !name.isEmpty {
      if options.hasDeckPerSheet {
        list.terms[index].deck = name
      } else if case .partOfSpeech(let part) = heading {
        list.terms[index].wording.partOfSpeech = list.terms[index].wording.partOfSpeech ?? part
      } else if list.terms[index].wording.lesson == nil {
        list.terms[index].wording.lesson = Lesson(name)
      }
    }
    list.skipped = list.skipped.map { SkippedRow(line: $0.line, reason: $0.reason, sheet: name) }
    list.warnings = list.warnings.map { "Sheet “\(name)”: \($0)" }
    return list
  }
}
