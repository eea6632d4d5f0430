import Study

/// Reads the notes of Anki's text export, as its directives describe them.
struct AnkiText {
  let preamble: Preamble
  let options: ListReader.Options
  let judge: Judge

  /// Judging columns takes time, and no collection has more note types than this.
  private static let mostTypes = 100

  func read(_ table: Table) -> WordList {
    let source = TableReader.Source(
      roles: preamble.roles, isHTML: preamble.isHTML, hasHeadings: preamble.roles.isEmpty,
      isHeaderFirst: preamble.columnNames != nil ? true : preamble.roles.isEmpty ? nil : false,
      glosses: options.glosses)
    let lists = tablesByNoteType(table).map {
      TableReader.read($0, from: source, columns: options.columns, judge: judge)
    }
    var list = WordList(joining: lists)
    // A type of note that holds no words is no reason to doubt the others.
    if lists.contains(where: judge.isWordList) {
      list.warnings += lists.compactMap { $0.terms.isEmpty ? nil : $0.doubt?.description }
      list.doubt = nil
    }
    list.skipped.sort { $0.line < $1.line }
    for index in list.terms.indices {
      let tags = list.terms[index].wording.tags + preamble.tags
      list.terms[index].wording.tags = tags.flatMap { $0.split(separator: " ").map(String.init) }
    }
    nameLessons(of: &list.terms)
    return list
  }

  /// Each type of note has its own order of fields.
  private func tablesByNoteType(_ table: Table) -> [Table] {
    guard let column = preamble.noteTypeColumn, preamble.columnNames == nil else { return [table] }
    let types = Dictionary(grouping: table.rows) { $0[column] }.values
    guard (2...Self.mostTypes).contains(types.count) else { return [table] }
    var tables = types.sorted { $0[0].line < $1[0].line }.map { Table(rows: $0) }
    tables[0].skipped = table.skipped
    return tables
  }

  private func nameLessons(of terms: inout [TermRecord]) {
    let hasColumn = preamble.roles.values.contains(.lesson)
    guard hasColumn || preamble.deck != nil else { return }
    let decks = terms.map { (hasColumn ? $0.wording.lesson?.name : nil) ?? preamble.deck ?? "" }
    let paths = Set(decks).map { ($0, $0.split(separator: "::").map(String.init)) }
    let lessons = Subdecks.lessons(ofDecks: Dictionary(uniqueKeysWithValues: paths))
    for (index, deck) in decks.enumerated() where hasColumn || terms[index].wording.lesson == nil {
      terms[index].wording.lesson = lessons[deck]
    }
  }
}
