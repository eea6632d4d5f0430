/// Tells lessons from the other numbers in a list: row numbers, ranks and declensions.
extension Layout {
  /// What speaks for a column's being the lesson, from the weakest sign to the surest.
  private enum Sign: Comparable {
    case possible, smallNumbersInOrder, repeatedNumbers, labelled
  }

  /// In a list of fewer words than one lesson has, each may be from another lesson.
  private static let wordsInLesson = 20
  private static let declensionCount = 5

  /// Chooses among columns without a name or a role. `firstSide` is where the words begin.
  mutating func findLesson(among columns: [ColumnProfile], firstSide: Int) {
    let candidates = columns.filter { $0.name == nil && roles[$0.index] == .ignored }
      .compactMap { column in sign(in: column, firstSide: firstSide).map { (column, sign: $0) } }
    guard let (best, _) = candidates.max(by: { $0.sign < $1.sign }) else { return }
    roles[best.index] = .lesson
    let next = columns.first { $0.index == best.index + 1 }
    if let next, next.isLikeSections { roles[next.index] = .lesson }
  }

  private func sign(in column: ColumnProfile, firstSide: Int) -> Sign? {
    let isLabelled = { (cell: String) in
      Heading.namesLesson(cell) && cell.prefix(while: \.isLetter).contains(where: \.isLowercase)
    }
    if column.share(where: isLabelled) > Share.most { return .labelled }
    if column.variety < 1, column.share(where: Heading.isLessonCode) > Share.most {
      return .repeatedNumbers
    }
    let isInOrder = column.isGrouped && column.fill > Share.nearlyAll
    // Under a name that means nothing to us, only numbers that count through the list will do.
    if title(of: column.index) != nil {
      let counts = column.kind == .number && isInOrder && column.variety <= Share.some
      return counts && !Self.isLikeDeclensions(column) ? .possible : nil
    }
    guard column.share(where: Heading.namesLesson) > Share.most else {
      return column.kind == .category && isInOrder && Set(column.cells).count > 1 ? .possible : nil
    }
    // Row numbers stand in front, and frequencies are large.
    let mayDiffer =
      column.cells.count < Self.wordsInLesson && column.index > firstSide
      && column.cells.allSatisfy { Heading.lessonNumbers.contains(Int($0) ?? 0) }
    let repeats = column.variety < 1 - Share.some
    guard repeats || mayDiffer else { return nil }
    if Self.isLikeDeclensions(column) { return isInOrder ? .smallNumbersInOrder : nil }
    return repeats ? .repeatedNumbers : .possible
  }

  private static func isLikeDeclensions(_ column: ColumnProfile) -> Bool {
    let numbers = column.cells.flatMap { $0.split { !$0.isNumber } }.compactMap { Int($0) }
    return numbers.count * 2 > Int(column.fill * Double(column.cells.count))
      && numbers.allSatisfy { $0 <= declensionCount }
  }
}
