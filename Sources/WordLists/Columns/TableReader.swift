import Latin
import Parallel
import Study

/// Reads the terms out of a table, and accounts for every row that gives none.
struct TableReader {
  /// What is known about a table from the text that it was cut from.
  struct Source {
    /// The separator, where it may also stand unquoted inside a cell or be missing from a row.
    var looseSeparator: Separator?
    var roles: [Int: ColumnRole] = [:]
    var isHTML: Bool?
    /// False where every row is a note, even one whose id begins with `#`.
    var hasHeadings = true
    /// Whether the first row is the header, where the file says so.
    var isHeaderFirst: Bool?
    /// Whether to look up the words that have no meaning.
    var glosses = false
  }

  private let source: Source
  private let columns: [ColumnRole]?
  private let judge: Judge
  private var list = WordList()
  private var sections = Sections()
  private var remarks = RowRemarks()
  private var glossary = Glossary()
  /// Where the last term stands.
  private var lastLine = 0

  /// So many rows may be titles at the top of a list, or be skipped without anything being amiss.
  private static let fewRows = 5
  /// Enough rows to be worth handing to another thread, and few enough to stay in the cache.
  private static let batch = 2000

  /// Reads a table. `columns` are the user's own roles, which overrule all else.
  static func read(
    _ table: Table, from source: Source = Source(), columns: [ColumnRole]?, judge: Judge
  ) -> WordList {
    let table = table.upright(judge: judge)
    var reader = TableReader(source: source, columns: columns, judge: judge)
    reader.list.terms.reserveCapacity(table.rows.count)
    for section in source.isHeaderFirst == nil ? table.sections(judge: judge) : [table] {
      reader.read(section: section)
    }
    var list = reader.list
    list.skipped = (list.skipped + table.skipped).sorted { $0.line < $1.line }
    list.reading += reader.remarks.summary
    list.warnings += reader.remarks.warnings + MacronDamage.warnings(in: list.terms)
    list.warnings += DateDamage.warnings(in: list.terms) + reader.glossary.warnings
    list.mendedCount = reader.remarks.mended.count
    if list.skipped.count > max(Self.fewRows, list.terms.count / 2) {
      list.warnings.append(
        "So many rows were skipped that the file may have been misread. If the columns are not as "
          + "described, name them with --columns, or what separates them with --separator.")
    }
    return list
  }

  private mutating func read(section: Table) {
    let layout = layout(of: section)
    guard columns == nil, let blocks = section.blocks(by: layout) else {
      return read(section, as: layout)
    }
    list.reading.append("\(blocks.count) lists side by side, whose columns count from 1 in each.")
    for block in blocks { read(block, as: self.layout(of: block)) }
    // No one set of roles would describe them all.
    list.preview = nil
  }

  private func layout(of table: Table) -> Layout {
    let layout = Layout(
      of: table, fixed: source.roles, chosen: columns, isHeaderFirst: source.isHeaderFirst,
      judge: judge)
    guard source.glosses, !layout.roles.makesTerms || layout.doubt?.isLackOfMeanings == true else {
      return layout
    }
    return Layout(of: table, isHeaderFirst: source.isHeaderFirst, isBare: true, judge: judge)
  }

  private mutating func read(_ table: Table, as layout: Layout) {
    let reader = RowReader(
      of: table, as: layout, from: source, leastWidth: columns?.count ?? 0, judge: judge)
    let carriesLessons = !reader.isVerbatim && layout.namesEachLessonOnce
    for title in table.rows.prefix(layout.header?.index ?? 0) {
      Heading(title.cells, wordsBegin: true).map { sections.begin($0) }
      remarks.titles.append(title.line)
    }
    let (rows, hasHeader) = (table.rows, layout.header != nil)
    rows.indices.dropFirst(layout.header.map { $0.index + 1 } ?? 0).forEachBatch(of: Self.batch) {
      reader.content(of: rows.span[$0])
    } body: { indices, contents in
      for (index, content) in zip(indices, contents) {
        let row = rows[index]
        switch content {
        case .repeatedHeader: continue
        case .heading(let heading):
          sections.begin(heading)
          remarks.count(heading)
        case .word(var term, let fault, let isMended):
          if reader.isLoose, takeAsContinuation(row, roles: reader.roles, hasHeader: hasHeader) {
            continue
          }
          if isMended { remarks.mended.append(row.line) }
          if carriesLessons, let lesson = term.wording.lesson { sections.begin(.lesson(lesson)) }
          sections.complete(&term.wording)
          add(term, from: row, fault: fault, mayBeTitle: !hasHeader)
        }
      }
    }
    // A total or a closing remark. A row that merely stands the other way round has its own warning.
    if reader.hasHeadings, !source.glosses, let last = list.terms.last?.wording,
      looksForeign(last.latin),
      judge.language(of: last.meaning) != .latin
    {
      remarks.foreign.insert(lastLine)
    }
    describe(layout, roles: reader.roles)
  }

  /// Takes in the rest of a meaning, and says whether the row was that. A meaning goes on where it
  /// broke off at a comma, and in Quizlet's export, which does not quote its line breaks.
  private mutating func takeAsContinuation(
    _ row: Table.Row, roles: [ColumnRole], hasHeader: Bool
  ) -> Bool {
    guard row.cells.count == 1, row.line == lastLine + 1, roles.last == .meaning,
      let mark = list.terms.last?.wording.meaning.last
    else { return false }
    let text = CellText.cleaned(row[0])
    let brokeOff = ",;".contains(mark)
    let isQuizlet = source.looseSeparator == .tab && !hasHeader && roles.count == 2
    guard brokeOff || isQuizlet && text.first?.isUppercase == false else { return false }
    let evidence = judge.evidence(in: text)
    guard evidence.opening == .other && evidence.language == .other || text.first == "(" else {
      return false
    }
    list.terms[list.terms.count - 1].wording.meaning += (brokeOff ? " " : "\n") + text
    remarks.continued.append(row.line)
    lastLine = row.line
    return true
  }

  private mutating func add(
    _ term: consuming TermRecord, from row: Table.Row, fault: SkippedRow.Reason?, mayBeTitle: Bool
  ) {
    if mayBeTitle, list.terms.isEmpty, isTitle(row) {
      remarks.titles.append(row.line)
      remarks.mended.removeAll { $0 == row.line }
    } else if source.glosses, term.wording.meaning.isEmpty, !term.wording.latin.isEmpty {
      for entry in glossary.entries(in: term.wording.latin) {
        guard let word = glossary.completing(term.wording, as: entry) else {
          list.skipped.append(SkippedRow(line: row.line, reason: .unknownWord(entry)))
          continue
        }
        list.terms.append(TermRecord(deck: term.deck, wording: word))
      }
    } else if let fault {
      list.skipped.append(SkippedRow(line: row.line, reason: fault))
    } else {
      if mayBeTitle, list.terms.isEmpty, looksForeign(term.wording.latin) {
        remarks.foreign.insert(row.line)
      }
      list.terms.append(term)
      lastLine = row.line
    }
  }

  /// A word of three letters or fewer is too short to tell.
  private func looksForeign(_ latin: String) -> Bool {
    latin.count > 3 && judge.evidence(in: latin).share(of: .latin) == 0
  }

  /// A line at the top without Latin: alone in its row, or with a word that titles have.
  private func isTitle(_ row: Table.Row) -> Bool {
    guard row.line <= Self.fewRows else { return false }
    let hasTitleWord = row.cells.flatMap(Spelling.plainWords).contains(
      where: Self.titleWords.contains)
    let isLatin = row.cells.contains { judge.language(of: $0) == .latin }
    return !isLatin && (row.filledCount == 1 || hasTitleWord)
  }

  private static let titleWords: Set<String> = [
    "vocab", "vocabulary", "words", "list", "quiz", "test", "latin", "vokabeln", "wortschatz",
    "vocabulaire", "woordenlijst",
  ]

  private mutating func describe(_ layout: Layout, roles: [ColumnRole]) {
    list.doubt = list.doubt ?? layout.doubt
    if list.preview?.columns.map(\.role).makesTerms != true {
      list.preview = layout.preview(roles: roles)
    }
    guard roles.makesTerms else { return }
    let summary = layout.summary(roles: roles)
    if !list.reading.contains(summary) { list.reading.append(summary) }
    list.warnings += layout.warnings.filter { !list.warnings.contains($0) }
  }
}
