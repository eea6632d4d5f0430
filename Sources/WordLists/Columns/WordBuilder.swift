import Latin
import Study

/// Makes a word of a row's cells, by the roles of their columns.
struct WordBuilder {
  /// The habits of a list's cells, which must be undone as they are read.
  struct Markup {
    var isHTML = false
    /// Asterisks for bold type.
    var isMarkdown = false
    /// The columns whose cells begin with `12.` or a bullet.
    var numberedColumns: [Int] = []
    /// Whether a lesson may be written as data tools export numbers: `3.0`, or `NaN` for none.
    var hasNumericLessons = false
    /// A column of Latin that counts only in the rows where the others are empty.
    var spareHeadwordColumn: Int?
  }

  private let markup: Markup
  private let latin: [Int]
  private let meaning: [Int]
  private let lesson: [Int]
  private let note: [Int]
  private let tags: [Int]
  private let grammar: [(column: Int, role: ColumnRole)]
  /// A list has few different labels, so each is read once.
  private var labels: [String: GrammarLabel] = [:]

  init(roles: [ColumnRole], markup: Markup) {
    self.markup = markup
    latin = roles.columns(of: .latin).filter { $0 != markup.spareHeadwordColumn }
    meaning = roles.columns(of: .meaning)
    lesson = roles.columns(of: .lesson)
    note = roles.columns(of: .note)
    tags = roles.columns(of: .tags)
    grammar = [.gender, .partOfSpeech].flatMap { role in roles.columns(of: role).map { ($0, role) }
    }
  }

  /// The word in a row. Its Latin or its meaning is empty where the row has none.
  mutating func word(from row: Table.Row) -> Word {
    var word = Word(
      latin: entry(in: row),
      meaning: joined(meaning, in: row, by: "; ", keepingLines: true) ?? "",
      lesson: joined(lesson, in: row, by: " ").flatMap(lesson(named:)),
      note: joined(note, in: row, by: "; ", keepingLines: true))
    if word.latin.isEmpty, let spare = markup.spareHeadwordColumn { word.latin = text(row, spare) }
    if let list = joined(tags, in: row, by: ",", keepingLines: true) {
      word.tags = list.split { $0 == "," || $0 == "\n" }.map { CellText.cleaned(String($0)) }
        .filter { !$0.isEmpty }
    }
    for (column, role) in grammar { apply(text(row, column), as: role, to: &word) }
    return word
  }

  private func lesson(named name: String) -> Lesson? {
    guard markup.hasNumericLessons else { return Lesson(name) }
    if name.hasSuffix(".0"), let number = Int(name.dropLast(2)) { return Lesson(String(number)) }
    return name == "NaN" || CellText.isPlaceholder(name) || CellText.isFormulaError(name)
      ? nil : Lesson(name)
  }

  private func entry(in row: Table.Row) -> String {
    guard latin.count > 1 else { return joined(latin, in: row, by: "") ?? "" }
    var parts: [String] = []
    var lastColumn = 0
    for column in latin {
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

  private mutating func apply(_ cell: String, as role: ColumnRole, to word: inout Word) {
    guard !cell.isEmpty, !word.latin.isEmpty else { return }
    let label = labels[cell] ?? GrammarLabel(cell)
    if labels.count < 1000 { labels[cell] = label }
    if role == .partOfSpeech || !label.isOnlyGender, let part = label.partOfSpeech {
      word.partOfSpeech = part
    }
    // Where a noun has its gender, another word may have a further form.
    if role == .gender, !label.isLabel, !CellText.isPlaceholder(cell) { word.latin += ", " + cell }
    guard let gender = label.gender, role == .gender || label.partOfSpeech != .verb else { return }
    word.partOfSpeech = word.partOfSpeech ?? .noun
    // Among parts of speech, a bare `n` is a noun of any gender.
    if role == .partOfSpeech, cell.count <= 2, gender == "n." { return }
    let last = word.latin.utf8.reversed().prefix { $0 != .space }.reversed()
    let ending = String(decoding: last, as: UTF8.self)
    if ending.utf8.count > 7 || !(GrammarLabel(ending).isOnlyGender || ending == "pl.") {
      word.latin += ", " + gender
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
    var text = FormulaGuard.removed(from: row[column])
    if markup.isHTML { text = HTMLText.plain(text) }
    if markup.isMarkdown { text.removeAll { $0 == "*" || $0 == "`" } }
    text = CellText.cleaned(text, keepingLines: keepingLines)
    return markup.numberedColumns.contains(column) ? Self.unnumbered(text) ?? text : text
  }

  /// The text after `12.`, `12)` or a bullet; nil if it begins with none of them.
  static func unnumbered(_ text: String) -> String? {
    var rest = text.drop(while: \.isNumber)
    if rest.startIndex == text.startIndex {
      guard let bullet = rest.popFirst(), "-*•·–:".contains(bullet), rest.first == " " else {
        return nil
      }
    } else if let mark = rest.popFirst(), !".) ".contains(mark) {
      return nil
    }
    rest = rest.drop { $0 == " " }
    return rest.isEmpty ? nil : String(rest)
  }
}
