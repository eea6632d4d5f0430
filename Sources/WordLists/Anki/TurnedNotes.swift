/// Finds the notes that were written the other way round from the rest of their type, as is done
/// to get a card from English into Latin.
struct TurnedNotes {
  /// The lines of their rows.
  private(set) var lines: Set<Int> = []
  private var (latin, meaning) = (0, 0)

  init() {}

  /// `decks` has the rows of each deck. A note that does not show its way goes as its deck does.
  init(in decks: [[Table.Row]], roles: [ColumnRole], judge: Judge) {
    let sides = roles.columns(of: .latin) + roles.columns(of: .meaning)
    guard roles.makesTerms, sides.count == 2 else { return }
    (latin, meaning) = (sides[0], sides[1])
    for rows in decks {
      let verdicts = rows.sample.compactMap { isTurned($0, judge: judge) }
      guard verdicts.contains(true) else { continue }
      let isUsual = verdicts.share { $0 } > Share.most
      let turned = rows.filter { isTurned($0, judge: judge) ?? isUsual }
      lines.formUnion(turned.map(\.line))
    }
  }

  /// The row with its sides where the others have them.
  func straightened(_ row: Table.Row) -> Table.Row {
    guard lines.contains(row.line) else { return row }
    var straight = row
    straight.put(row[meaning], inColumn: latin)
    straight.put(row[latin], inColumn: meaning)
    return straight
  }

  private func isTurned(_ row: Table.Row, judge: Judge) -> Bool? {
    let (first, second) = (row[latin], row[meaning])
    let isBackward = judge.isGloss(first, of: second)
    if isBackward != judge.isGloss(second, of: first) { return isBackward }
    return switch (judge.language(of: first), judge.language(of: second)) {
    case (.other, .latin): true
    case (.latin, .other): false
    default: nil
    }
  }
}
