import Latin

/// The row that names a table's columns.
struct Header {
  /// Its place among the table's rows.
  let index: Int
  let titles: [String]
  let names: [ColumnName?]

  /// The first names in a table that Tabella itself wrote.
  static let ourTitles = ["latin", "meaning", "lesson", "pos", "note", "tags"]
  static let deckTitle = "deck"

  /// More than any title page takes.
  private static let searchedRows = 30

  /// Whether a text is a table that Tabella wrote with this separator.
  static func beginsOurTable(_ text: [UInt8], separator: Separator) -> Bool {
    text.starts(with: ourTitles.joined(separator: separator.written).utf8)
  }

  init(index: Int, cells: [String]) {
    self.index = index
    titles = cells.map { CellText.cleaned($0) }
    // Alone, `A` is a word.
    names = titles == ["Q", "A"] ? [.headword, .answer] : titles.map(ColumnName.init)
  }

  /// Looks for the header among the first rows, below any titles and above the first word.
  init?(in rows: [Table.Row], judge: Judge) {
    var found: Header?
    for (index, row) in rows.prefix(Self.searchedRows).enumerated() where Self.mayBeHeader(row) {
      let candidate = Header(index: index, cells: row.cells)
      let below = rows.dropFirst(index + 1).prefix(Self.searchedRows).filter { $0.filledCount > 1 }
      let hasLatin = candidate.hasLatin(judge: judge)
      if candidate.namesBothSides {
        found = candidate
        break
      } else if candidate.stands(over: below, hasLatin: hasLatin) {
        // A title of two cells can look like this, so a better header may yet follow.
        found = found ?? candidate
      } else if hasLatin {
        break
      }
    }
    guard let found else { return nil }
    self = found
  }

  /// Whether Tabella itself wrote the table, so that every cell is to be taken as it stands.
  var isOurs: Bool { titles.starts(with: Self.ourTitles) }

  /// The column in which a table of Tabella's own names each term's deck.
  var deckColumn: Int? { isOurs ? titles.firstIndex(of: Self.deckTitle) : nil }

  /// Whether there are names for the Latin and for the meaning, and nothing that only words have.
  /// A number may be the name of a principal part.
  var namesBothSides: Bool {
    let plain = zip(titles, names).filter { Self.isPlain($0.0) }.compactMap(\.1)
    return plain.contains(where: \.isForLatin) && plain.contains(where: \.isForMeaning)
      && !titles.contains { Int($0) ?? 0 > Layout.mostParts }
  }

  func hasLatin(judge: Judge) -> Bool {
    // A few names, such as `genus` and `id`, are Latin words as well.
    zip(titles, names).contains { title, name in
      // An entry may have a name among its words by chance, as `ferō tul- lat-` has.
      let evidence = judge.evidence(in: title)
      guard name != nil, title.split(separator: " ").count <= 2 else {
        return evidence.language == .latin
      }
      return evidence.latin > 0 && evidence.other == 0 && title.first?.isUppercase != true
    }
  }

  /// Whether a row is this header again, as at the top of each page.
  func isRepeated(by row: Table.Row) -> Bool {
    row.cells.count == titles.count
      && zip(row.cells, titles).allSatisfy { CellText.cleaned($0).utf8.elementsEqual($1.utf8) }
  }

  /// Whether the row differs from those below it as a header does.
  private func stands(over rows: [Table.Row], hasLatin: Bool) -> Bool {
    let known = Set(names.compactMap { $0 })
    // `Latin I - Mr. Jones - Fall` is a title, with more parts than the list has columns.
    if known.count < 2, !rows.isEmpty, rows.allSatisfy({ $0.cells.count < titles.count }) {
      return false
    }
    // Over a column of numbers, genders or parts of speech, a word's row has one more of them.
    let verdicts = titles.indices.compactMap { column -> Bool? in
      let cells = rows.map { CellText.cleaned($0[column]) }.filter { !$0.isEmpty }
      guard !titles[column].isEmpty, cells.count >= 2 else { return nil }
      let test = Self.labelTests.first { cells.share(where: $0) >= Share.nearlyAll }
      return test.map { !$0(titles[column]) }
    }
    if verdicts.contains(false) { return false }
    if known.count >= 3 || (!verdicts.isEmpty && known.count >= (hasLatin ? 2 : 0)) { return true }
    let isTerse = titles.allSatisfy { $0.split(separator: " ").count <= 2 && Self.isPlain($0) }
    return !hasLatin
      && (known.count >= 2 || isTerse && known.contains { $0.isForLatin || $0.isForMeaning })
  }

  /// Commas and open hyphens belong to dictionary entries.
  private static func isPlain(_ title: String) -> Bool {
    !title.contains(",") && title.last != "-"
  }

  private static let labelTests: [@Sendable (String) -> Bool] = [
    { Heading.namesLesson($0) }, { GrammarLabel($0).isLabel },
  ]

  /// A header may begin with `#`, as its first name or as the mark of a comment.
  private static func mayBeHeader(_ row: Table.Row) -> Bool {
    let isOneWord = CellText.cleaned(row[0]).split(separator: " ").count { $0 != "#" } <= 1
    let heading = Heading(row.cells, wordsBegin: !ColumnName.mayFill(Array(row.cells.dropFirst())))
    return row.filledCount > 1 && (heading == nil || (heading == .comment && isOneWord))
  }
}
