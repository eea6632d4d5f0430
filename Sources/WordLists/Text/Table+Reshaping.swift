extension Table {
  /// The table with each row cut where its Latin ends, whatever its separators said.
  func regrouped(separator: Separator, judge: Judge) throws(ListError) -> Table {
    let openings = rows.sample.compactMap {
      judge.evidence(in: $0.cells.joined(separator: " ")).opening
    }
    let isLatinFirst = openings.share { $0 == .other } <= Share.most
    let mender = RowMender(separator: separator, isLatinFirst: isLatinFirst, judge: judge)
    let labelled = (
      start: rows.sample.share { $0.cells.first.map(RowMender.isLabel) == true } >= Share.some,
      end: rows.sample.share { $0.cells.last.map(RowMender.isLabel) == true } >= Share.some
    )
    var table = emptied
    for row in rows {
      let uncut =
        separator == Dialect.runningText.separator ? [mender.joined(row.cells[...])] : row.cells
      try table.append(
        Heading(uncut) == nil ? mender.regrouped(row.cells, labelled: labelled) : uncut,
        line: row.line)
    }
    return table
  }

  /// The table with each two lines, other than headings, made into one row.
  ///
  /// Each pair is held against the languages of its lines, so that one line too many or too few
  /// does not put all the rest out of step.
  func pairingLines(judge: Judge) throws(ListError) -> Table {
    let lines = rows.filter { !CellText.isBlank($0[0]) }
    if let cards = try Self.cardsOfThree(lines) { return cards }
    let isSpacedOut = zip(lines, lines.dropFirst()).allSatisfy { $1.line > $0.line + 1 }
    let (first, second): (Judge.Language, Judge.Language) =
      Self.isLatinFirst(in: lines, judge: judge) ? (.latin, .other) : (.other, .latin)
    let languages = lines.map { judge.evidence(in: $0[0]).language }
    // An empty line parts two cards.
    let isJoined = { (index: Int) in
      index + 1 < lines.count && (isSpacedOut || lines[index + 1].line == lines[index].line + 1)
    }
    var table = emptied
    var index = 0
    while index < lines.count {
      let ahead = Array(languages[index...].prefix(isJoined(index + 1) ? 3 : 0))
      let isStray = ahead.starts(with: [second, first]) || ahead == [first, first, second]
      let isPair = isJoined(index) && !isStray && Heading(lines[index].cells) == nil
      let cells = lines[index...].prefix(isPair ? 2 : 1).map { $0[0] }
      try table.append(cells, line: lines[index].line)
      index += cells.count
    }
    return table
  }

  /// A row for each card, if empty lines part cards that have a third line, such as an example.
  private static func cardsOfThree(_ lines: [Row]) throws(ListError) -> Table? {
    var cards: [Row] = []
    for row in lines {
      if let last = cards.last, row.line == last.line + last.cells.count,
        last.cells.count > 1 || Heading(last.cells) == nil
      {
        cards[cards.count - 1].cells.append(row[0])
      } else {
        cards.append(row)
      }
    }
    let lengths = cards.map(\.cells.count).filter { $0 > 1 }
    guard lengths.count > 1, lengths.allSatisfy({ $0 <= 3 }), lengths.contains(3) else {
      return nil
    }
    var table = Table()
    try table.append(cards)
    return table
  }

  /// The lexicon tells whether a meaning stands below its Latin or above it. For other languages
  /// the ends of the list do, and the last line best, as a title may stand before the first.
  private static func isLatinFirst(in lines: [Row], judge: Judge) -> Bool {
    let neighbours = Array(zip(lines, lines.dropFirst())).sample.map { ($0[0], $1[0]) }
    let below = neighbours.count { judge.isGloss($1, of: $0) }
    let above = neighbours.count { judge.isGloss($0, of: $1) }
    guard abs(below - above) <= 1 else { return below > above }
    let words = lines.lazy.filter { Heading($0.cells) == nil }.map { judge.language(of: $0[0]) }
    return words.first == .some(.latin) || words.last != .some(.latin)
  }

  private var emptied: Table {
    var table = Table(name: name)
    table.skipped = skipped
    return table
  }
}
