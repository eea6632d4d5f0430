/// The row that names a table's columns.
struct Header {
  /// Its place among the table's rows.
  let index: Int
  let titles: [String]
  let names: [ColumnName?]

  init(index: Int, cells: [String]) {
    self.index = index
    titles = cells.map { CellText.cleaned($0) }
    names = titles.map(ColumnName.init)
  }

  /// Looks for the header among the first rows, below any titles and above the first word.
  init?(in rows: [Table.Row], judge: Latinity) {
    for (index, row) in rows.prefix(30).enumerated() {
      let cells = row.cells.filter { !CellText.isBlank($0) }
      guard cells.count >= 2, Self.isBare(row) || Heading(row.cells) == nil else { continue }
      let candidate = Header(index: index, cells: row.cells)
      let hasLatin = zip(candidate.titles, candidate.names).contains {
        $1 == nil ? judge.score($0) > 0.25 : judge.score($0) > 0.9 && $0.first?.isLowercase == true
      }
      let below = rows.dropFirst(index + 1).prefix(20)
      if candidate.namesBothSides || (!hasLatin && candidate.stands(over: below)) {
        self = candidate
        return
      }
      if hasLatin, row.cells.count >= below.first?.cells.count ?? 0 { return nil }
    }
    return nil
  }

  /// Whether Tabella itself wrote the table, so that every cell is to be taken as it stands.
  var isOurs: Bool { titles.starts(with: ["latin", "meaning", "lesson", "pos", "note", "tags"]) }

  /// Whether a row is this header again, as at the top of each page or section.
  func isRepeated(by row: Table.Row) -> Bool {
    row.cells.count == titles.count
      && zip(row.cells, titles).allSatisfy { CellText.cleaned($0).utf8.elementsEqual($1.utf8) }
  }

  private var namesBothSides: Bool {
    // `nomen,"name, noun",translation drill` has two such names too, but among longer cells.
    let plain = zip(titles, names).filter { !$0.0.contains(",") }.compactMap(\.1)
    return plain.contains(where: \.isForLatin) && plain.contains(where: \.isForMeaning)
      && !titles.contains { !$0.isEmpty && $0.allSatisfy(\.isNumber) }
  }

  /// Whether a name that is known stands over Latin, or a word over a column of numbers.
  private func stands(over rows: ArraySlice<Table.Row>) -> Bool {
    guard !titles.contains(where: { $0.first?.isNumber == true && $0.count <= 2 }) else {
      return false
    }
    let known = Set(names.compactMap { $0 })
    if known.count >= 2 || known.contains(.latin) || known.contains(.meaning) { return true }
    return rows.count >= 3
      && titles.indices.contains { column in
        titles[column].count > 1 && !titles[column].contains(where: \.isNumber)
          && !Heading.namesLesson(titles[column])
          && rows.allSatisfy { Int(CellText.cleaned($0[column])) != nil }
      }
  }

  /// A header may begin with `#`, as its first name or as the mark of a comment.
  private static func isBare(_ row: Table.Row) -> Bool {
    CellText.cleaned(row[0]).split(separator: " ").count { $0 != "#" } <= 1
  }
}
