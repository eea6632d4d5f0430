import Latin
import Study
import Synchronization

/// Makes a word of a row's cells, by the roles of their columns.
final class WordBuilder: Sendable {
  /// The habits of a list's cells, which must be undone as they are read.
  struct Habits {
    /// The cells that are read as HTML.
    enum HTML { case nowhere, whereCertain, everywhere }

    var html = HTML.nowhere
    /// Asterisks for bold type.
    var isMarkdown = false
    /// The columns whose cells begin with `12.` or a bullet.
    var numberedColumns: [Int] = []
    /// The columns whose cells stand in brackets, or in quotation marks that CSV does not know.
    var enclosedColumns: [Int] = []
    /// The column whose cells close with a mark that ends the row.
    var endingColumn: Int?
    /// Whether a lesson may be written as data tools export numbers: `3.0`, `3E+00`, or `NaN` for none.
    var hasNumericLessons = false
    /// A column of Latin that counts only in the rows where the others are empty.
    var spareHeadwordColumn: Int?
    /// A column of Latin that comes first in the entry, though not in the table.
    var leadingColumn: Int?
  }

  private let habits: Habits
  private let latin: [Int]
  private let meaning: [Int]
  private let lesson: [Int]
  private let note: [Int]
  private let tags: [Int]
  private let gender: [Int]
  private let partOfSpeech: [Int]
  /// A list has few different labels, so each is read once.
  private let labels = Mutex<[String: GrammarLabel]>([:])
  private static let mostLabels = 1000

  init(roles: [ColumnRole], habits: Habits) {
    self.habits = habits
    let parts = roles.columns(of: .latin).filter { $0 != habits.spareHeadwordColumn }
    latin =
      parts.filter { $0 == habits.leadingColumn } + parts.filter { $0 != habits.leadingColumn }
    meaning = roles.columns(of: .meaning)
    lesson = roles.columns(of: .lesson)
    note = roles.columns(of: .note)
    tags = roles.columns(of: .tags)
    gender = roles.columns(of: .gender)
    partOfSpeech = roles.columns(of: .partOfSpeech)
  }

  /// The word in a row. Its Latin or its meaning is empty where the row has none.
  func word(from row: Table.Row) -> Wording {
    var word = Wording(
      latin: entry(in: row),
      meaning: joined(meaning, in: row, by: "; ", keepingLines: true) ?? "",
      lesson: joined(lesson, in: row, by: " ").flatMap(lesson(named:)),
      note: joined(note, in: row, by: "; ", keepingLines: true))
    if let list = joined(tags, in: row, by: ",", keepingLines: true) {
      word.tags = list.split { $0 == "," || $0 == "\n" }.map { CellText.cleaned(String($0)) }
        .filter { !$0.isEmpty }
    }
    guard !word.latin.isEmpty else { return word }
    for column in gender { addGender(text(row, column), to: &word) }
    for column in partOfSpeech { addPartOfSpeech(text(row, column), to: &word) }
    return word
  }

  /// The text of one cell; nil if it has none.
  func filledText(_ row: Table.Row, _ column: Int) -> String? {
    let text = text(row, column)
    return text.isEmpty ? nil : text
  }

  private func lesson(named name: String) -> Lesson? {
    guard habits.hasNumericLessons, name.containsByte(where: { !$0.isDigit }) else {
      return Lesson(name)
    }
    if name.hasSuffix(".0") || name.lowercased().contains("e+"),
      let number = Double(name).flatMap({ Int(exactly: $0) })
    {
      return Lesson(String(number))
    }
    return name == "NaN" || CellText.isPlaceholder(name) || CellText.isFormulaError(name)
      ? nil : Lesson(name)
  }

  private func entry(in row: Table.Row) -> String {
    let entry = entry(in: row, columns: latin)
    guard entry.isEmpty, let spare = habits.spareHeadwordColumn else { return entry }
    return self.entry(in: row, columns: [spare])
  }

  private func entry(in row: Table.Row, columns: [Int]) -> String {
    var columns = columns
    // Where a noun has its gender, another word may have a further form, which keeps its place.
    for column in gender where isForm(text(row, column)) {
      guard columns.contains(where: { !text(row, $0).isEmpty }) else { break }
      columns.insert(column, at: columns.dropFirst().firstIndex { $0 > column } ?? columns.endIndex)
    }
    guard columns.count > 1 else { return joined(columns, in: row, by: "") ?? "" }
    var parts: [String] = []
    var lastColumn = 0
    for column in columns {
      let part = text(row, column)
      guard !part.isEmpty else { continue }
      // A column further on may spell out the ending before it: `fātum | ī | | fātī`.
      if parts.count > 1, column > lastColumn + 1, parts.last.map(part.hasSuffix) == true {
        parts.removeLast()
      }
      parts.append(
        CellText.isPlaceholder(part) ? "—" : part.last == "," ? String(part.dropLast()) : part)
      lastColumn = column
    }
    while parts.last == "—" { parts.removeLast() }
    return parts.drop { $0 == "—" }.joined(separator: ", ")
  }

  private func isForm(_ cell: String) -> Bool {
    guard !cell.isEmpty, !CellText.isPlaceholder(cell) else { return false }
    let label = label(for: cell)
    return label.gender == nil && label.partOfSpeech == nil && !label.isOnlyClass
  }

  private func addGender(_ cell: String, to word: inout Wording) {
    guard !cell.isEmpty, !CellText.isPlaceholder(cell) else { return }
    let label = label(for: cell)
    if let gender = label.gender {
      Self.append(gender: gender, to: &word)
    } else if let part = label.partOfSpeech {
      word.partOfSpeech = part
    }
  }

  private func addPartOfSpeech(_ cell: String, to word: inout Wording) {
    let label = label(for: cell)
    word.partOfSpeech = label.partOfSpeech ?? word.partOfSpeech
    guard let gender = label.gender, label.partOfSpeech != .verb else { return }
    // Among parts of speech, a bare `n` is a noun of any gender.
    if gender == "n.", cell.count <= 2 {
      word.partOfSpeech = .noun
    } else {
      Self.append(gender: gender, to: &word)
    }
  }

  /// Makes the word a noun, and ends its entry with the gender unless that has one already.
  private static func append(gender: String, to word: inout Wording) {
    word.partOfSpeech = word.partOfSpeech ?? .noun
    let lastWord = word.latin.utf8.reversed().prefix { $0 != .space }.reversed()
    let ending = String(decoding: lastWord, as: UTF8.self)
    let hasGender =
      lastWord.count <= "(m./f.)".count && (ending == "pl." || GrammarLabel(ending).isOnlyGender)
    if !hasGender { word.latin += ", " + gender }
  }

  private func label(for cell: String) -> GrammarLabel {
    labels.withLock { labels in
      if let known = labels[cell] { return known }
      let label = GrammarLabel(cell)
      if labels.count < Self.mostLabels { labels[cell] = label }
      return label
    }
  }

  private func joined(
    _ columns: [Int], in row: Table.Row, by separator: String, keepingLines: Bool = false
  ) -> String? {
    var result: String?
    for column in columns {
      let cell = text(row, column, keepingLines: keepingLines)
      if !cell.isEmpty { result = result.map { $0 + separator + cell } ?? cell }
    }
    return result
  }

  private func text(_ row: Table.Row, _ column: Int, keepingLines: Bool = false) -> String {
    let isEnclosed = habits.enclosedColumns.contains(column)
    var text = isEnclosed ? row[column] : FormulaGuard.removed(from: row[column])
    if habits.html != .nowhere, text.containsByte(where: Markup.mayBegin) {
      text = Markup.withoutReferences(text)
      if habits.html == .everywhere || Markup.isCertainlyHTML(text) { text = HTMLText.plain(text) }
    }
    if habits.isMarkdown { text = Markup.withoutEmphasis(text) }
    text = CellText.cleaned(text, keepingLines: keepingLines)
    if column == habits.endingColumn { text = Markup.withoutRowEnd(text) ?? text }
    if habits.numberedColumns.contains(column) { text = Markup.unnumbered(text) ?? text }
    return isEnclosed ? Markup.unenclosed(text) ?? text : text
  }
}
