/// Cards whose every side has a line and a label: `Q: porta`, `A: gate`.
enum LabelledCards {
  /// A table with a column for each label; nil for any other text.
  static func table(from text: [UInt8]) throws(ListError) -> Table? {
    // Question and answer may share a line.
    let isOneLine = text.starts(with: "Q:".utf8) && text.firstRange(of: "\nA:".utf8) == nil
    let text = isOneLine ? text.replacing(Array(" A:".utf8), with: Array("\nA:".utf8)) : text
    let sample = Lines.sample(of: text).split(whereSeparator: \.isLineBreak)
    let labels = sample.map { side(in: String(decoding: $0, as: UTF8.self))?.label }
    let names = labels.compactMap { $0.flatMap(ColumnName.init) }
    // In a list of words with colons, a few may be names of columns: `word: verbum`.
    guard labels.share(where: { $0 != nil }) > Share.most, names.contains(where: \.isForLatin),
      names.contains(where: \.isForMeaning)
    else { return nil }

    var (titles, rows) = ([String](), [Table.Row]())
    // Where the last card has its last side, until a heading ends the card.
    var last: (column: Int, line: Int)?
    for row in try Splitter.table(from: text, separator: .lines).rows {
      if let (label, text) = side(in: row[0]) {
        let column = titles.firstIndex(of: label) ?? titles.count
        guard column < Limits.columns else { throw ListError(.tooManyColumns, line: row.line) }
        if column == titles.count { titles.append(label) }
        if last == nil || column == 0 || rows.last?[column].isEmpty == false {
          rows.append(Table.Row(line: row.line, cells: []))
        }
        rows[rows.count - 1].put(text, inColumn: column)
        last = (column, row.line)
      } else if let (column, line) = last, row.line == line + 1, Heading(row.cells) == nil {
        rows[rows.count - 1].cells[column] += "\n" + row[0]
        last = (column, row.line)
      } else {
        rows.append(row)
        last = nil
      }
    }
    var table = Table()
    try table.append(titles, line: 0)
    try table.append(rows)
    return table
  }

  private static func side(in line: String) -> (label: String, text: String)? {
    guard let colon = line.prefix(longestLabel).firstIndex(of: ":") else { return nil }
    let written = line[..<colon].filter { $0.isLetter || $0 == " " }.drop { $0 == " " }
    let label = initials[written.uppercased()] ?? String(written)
    guard ColumnName(label) != nil, !line[..<colon].contains(","),
      Heading([line]) == nil
    else { return nil }
    return (label, String(line[colon...].dropFirst().drop { $0 == "*" }))
  }

  private static let longestLabel = "- **Principal parts**:".count
  private static let initials = ["Q": "Question", "F": "Question", "A": "Answer"]
}
