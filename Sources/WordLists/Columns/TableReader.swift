import Latin
import Study

/// Reads the terms out of a table, and accounts for every row that gives none.
struct TableReader {
  /// What is known about a table from the text that it was cut from.
  struct Source {
    /// The separator, where it may also stand unquoted inside a cell or be missing from a row.
    var looseSeparator: Separator?
    var roles: [Int: ColumnRole] = [:]
    var isHTML: Bool?
  }

  private let table: Table
  private let layout: Layout
  private let judge: Latinity
  private let mending: Mending?
  private let isVerbatim: Bool
  private var builder: WordBuilder
  private var sections: Sections
  private var list = WordList()
  private var remarks = RowRemarks()

  /// Reads a table. `columns` are the user's own roles, which overrule all else.
  static func read(
    _ table: Table, from source: Source = Source(), columns: [ColumnRole]?, judge: Latinity
  ) -> WordList {
    var reader = TableReader(table, source: source, columns: columns, judge: judge)
    return reader.readRows()
  }

  private init(_ table: Table, source: Source, columns: [ColumnRole]?, judge: Latinity) {
    self.table = table
    self.judge = judge
    layout = Layout(of: table, fixed: source.roles, chosen: columns, judge: judge)
    isVerbatim = layout.header?.isOurs == true
    mending =
      isVerbatim
      ? nil
      : source.looseSeparator.flatMap { [layout] in
        Mending(layout: layout, separator: $0, leastWidth: columns?.count ?? 0, judge: judge)
      }
    builder = WordBuilder(
      roles: layout.roles, markup: isVerbatim ? .init() : layout.markup(isHTML: source.isHTML))
    sections = Sections(carriesLessonsDown: !isVerbatim && layout.namesEachLessonOnce)
  }

  private mutating func readRows() -> WordList {
    list.skipped = table.skipped
    guard layout.roles.makesTerms else { return list }
    list.terms.reserveCapacity(table.rows.count)
    for (index, row) in table.rows.enumerated() {
      if let header = layout.header, index <= header.index {
        if index < header.index { readTitle(row) }
      } else {
        read(row)
      }
    }
    list.skipped.sort { $0.line < $1.line }
    let roles = mending?.roles ?? layout.roles
    list.reading = [layout.summary(roles: roles, in: table)] + remarks.summary
    list.warnings = layout.doubts + remarks.warnings + MacronDamage.warnings(in: list.terms)
    list.preview = layout.preview(roles: roles)
    return list
  }

  private mutating func readTitle(_ row: Table.Row) {
    if let heading = Heading(row.cells) { sections.begin(heading) }
    remarks.titles.append(row.line)
  }

  private mutating func read(_ original: Table.Row) {
    var row = original
    if !isVerbatim {
      if layout.header?.isRepeated(by: row) == true { return }
      if let heading = Heading(row.cells), !isInLessonColumn(row) {
        sections.begin(heading)
        return remarks.count(heading)
      }
      if let cells = mending?.mended(row.cells) {
        row.cells = cells
        remarks.mended.append(row.line)
      }
    }
    var word = builder.word(from: row)
    if let lack = SkippedRow.Reason(lackOf: word) { return skip(row, holding: word, for: lack) }
    if !isVerbatim, Self.isCloze(word.latin) || Self.isCloze(word.meaning) {
      return list.skipped.append(SkippedRow(line: row.line, reason: .cloze))
    }
    remarks.look(at: word, onLine: row.line, separator: mending?.separator)
    sections.complete(&word)
    list.terms.append(TermRecord(word: word))
  }

  /// `Chapter 1,amō,` is a row that lacks its meaning, and no heading.
  private func isInLessonColumn(_ row: Table.Row) -> Bool {
    layout.roles[0] == .lesson && Heading.namesLesson(row[0]) && row.cells.count > 1
  }

  private mutating func skip(_ row: Table.Row, holding word: Word, for reason: SkippedRow.Reason) {
    let text = word.latin + word.meaning
    let isAlone = row.cells.count { !CellText.isBlank($0) } == 1
    let isAtTop = list.terms.isEmpty && layout.header == nil && row.line <= 5
    if isAtTop, isAlone, judge.score(text) < 0.25 {
      remarks.titles.append(row.line)
    } else {
      list.skipped.append(SkippedRow(line: row.line, reason: reason))
    }
  }

  private static func isCloze(_ text: String) -> Bool {
    text.utf8.contains(UInt8(ascii: "{")) && text.contains("{{c") && text.contains("::")
  }
}

/// What the headings so far say about the words that follow them.
private struct Sections {
  let carriesLessonsDown: Bool
  private var lesson: Lesson?
  private var isNumbered = false
  private var partOfSpeech: PartOfSpeech?

  init(carriesLessonsDown: Bool) {
    self.carriesLessonsDown = carriesLessonsDown
  }

  mutating func begin(_ heading: Heading) {
    switch heading {
    case .lesson(let next): (lesson, isNumbered, partOfSpeech) = (next, true, nil)
    case .partOfSpeech(let next): partOfSpeech = next
    case .topic(let name):
      // Under a chapter or after the nouns, a topic is one more subdivision and no lesson.
      if !isNumbered, partOfSpeech == nil { lesson = Lesson(name) }
      partOfSpeech = nil
    case .comment, .rule: break
    }
  }

  mutating func complete(_ word: inout Word) {
    if word.lesson == nil {
      word.lesson = lesson
    } else if carriesLessonsDown {
      lesson = word.lesson
    }
    word.partOfSpeech = word.partOfSpeech ?? partOfSpeech
  }
}
