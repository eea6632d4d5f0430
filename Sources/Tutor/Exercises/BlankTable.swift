import Latin

/// A paradigm to fill in: the cases of a noun or of one gender, or the persons of one tense.
package struct BlankTable: Sendable {
  package struct Cell: Sendable {
    /// The case or the person.
    package let row: Tag
    package let form: Form

    /// "genitive plural"
    package var name: String {
      [row, form.tags[.number]].compactMap { $0?.name }.joined(separator: " ")
    }
  }

  /// The singular or the plural, which is typed as one line.
  package struct Line: Sendable {
    package let number: Tag
    package let cells: [Cell]

    /// What the line asks for: "singular (nom, gen, dat, acc, abl)".
    package var request: String {
      "\(number.name) (\(cells.map(\.row.rawValue).joined(separator: ", ")))"
    }

    /// Of the words of one who gives all five cases, those that the line asks for.
    func asked(of words: [String]) -> [String] {
      guard words.count == BlankTable.cases.count, cells[0].row.category == .case else {
        return words
      }
      return zip(BlankTable.cases, words).filter { row, _ in cells.contains { $0.row == row } }.map(
        \.1)
    }
  }

  /// What all its forms share. A noun's share nothing.
  let tags: Tags
  package let lines: [Line]

  /// With fewer forms it is no table.
  private static let fewestCells = 3
  private static let cases: [Tag] = [.nominative, .genitive, .dative, .accusative, .ablative]
  private static let rows = cases + [.first, .second, .third]

  /// Every table that the forms make, in their order.
  static func all(of forms: [Form]) -> [BlankTable] {
    let varying = Tags(rows + [.singular, .plural])
    let tabled = forms.filter {
      [.indicative, .subjunctive, nil].contains($0.tags[.mood])
        && rows.contains(where: $0.tags.contains)
    }
    let groups = Dictionary(grouping: tabled) { $0.tags.subtracting(varying) }
    var seen: Set<Tags> = []
    return tabled.map { $0.tags.subtracting(varying) }.filter { seen.insert($0).inserted }
      .map { BlankTable(tags: $0, forms: groups[$0] ?? []) }
      .filter { $0.lines.flatMap(\.cells).count >= fewestCells }
  }

  private init(tags: Tags, forms: [Form]) {
    self.tags = tags
    lines = [Tag.singular, .plural].map { number in
      let cells = Self.rows.compactMap { row in
        forms.first { $0.tags.contains(row) && $0.tags.contains(number) }
          .map { Cell(row: row, form: $0) }
      }
      return Line(number: number, cells: cells)
    }
    .filter { !$0.cells.isEmpty }
  }
}
