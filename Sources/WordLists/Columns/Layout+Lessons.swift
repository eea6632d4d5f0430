/// Tells lessons from the other numbers in a list: row numbers, ranks and declensions.
extension Layout {
  /// Chooses among columns without a name or a role. `firstSide` is where the words begin.
  mutating func findLesson(among columns: [ColumnProfile], firstSide: Int) {
    let candidates = columns.filter { $0.name == nil && roles[$0.index] == .ignored }
      .map { (column: $0, merit: meritAsLesson($0, firstSide: firstSide)) }
    guard let best = candidates.max(by: { $0.merit < $1.merit }), best.merit > 0 else { return }
    roles[best.column.index] = .lesson
    let next = columns.first { $0.index == best.column.index + 1 }
    if let next, next.isLikeSections { roles[next.index] = .lesson }
  }

  /// 0 for a column that is no lesson.
  private func meritAsLesson(_ column: ColumnProfile, firstSide: Int) -> Int {
    let isLabelled = { (cell: String) in
      Heading.namesLesson(cell) && cell.prefix(while: \.isLetter).contains(where: \.isLowercase)
    }
    if column.share(where: isLabelled) > 0.7 { return 4 }
    if column.variety < 1, column.share(where: Heading.isLessonCode) > 0.7 { return 3 }
    let isInOrder = column.isGrouped && column.fill > 0.9
    // Under a name that means nothing to us, only numbers that count through the list will do.
    if title(of: column.index) != nil {
      let counts = column.kind == .number && isInOrder && column.variety <= 0.2
      return counts && !Self.isLikeDeclensions(column) ? 1 : 0
    }
    guard column.share(where: Heading.namesLesson) >= 0.7 else {
      return column.kind == .category && isInOrder
        && column.variety * Double(column.cells.count) > 1 ? 1 : 0
    }
    // In a short list every word may have a lesson of its own, but row numbers stand in front,
    // and frequencies are large.
    let mayDiffer =
      column.cells.count < 20 && column.index > firstSide
      && column.cells.allSatisfy { Int($0) ?? 0 < 200 }
    guard column.variety <= 0.7 || mayDiffer else { return 0 }
    if Self.isLikeDeclensions(column) { return isInOrder ? 2 : 0 }
    return column.variety <= 0.7 ? 3 : 1
  }

  private static func isLikeDeclensions(_ column: ColumnProfile) -> Bool {
    let numbers = column.cells.flatMap { $0.split { !$0.isNumber } }.compactMap { Int($0) }
    return numbers.count * 2 > Int(column.fill * Double(column.cells.count))
      && numbers.allSatisfy { $0 <= 5 }
  }
}
