/// Fits the odd rows of a hand-typed list into the columns of the others.
final class Mending: Sendable {
  /// The layout's roles, without the columns that only hold what spilled over.
  let roles: [ColumnRole]
  private let mender: RowMender
  /// The first column of the Latin and of the meaning, in their order.
  private let firstSide: Int
  private let lastSide: Int
  private let joinsSpills: Bool
  /// Whether tabs only line up the two sides, so that a row may have one more or less.
  private let isAlignedByEye: Bool

  /// A column with less in it than this is only where a few rows slipped to.
  private static let strayFill = 0.1

  /// `leastWidth` is the number of columns that the user has given roles.
  init?(layout: Layout, separator: Separator, leastWidth: Int, judge: Judge) {
    let (latin, meaning) = (layout.roles.columns(of: .latin), layout.roles.columns(of: .meaning))
    guard let firstLatin = latin.first, let firstMeaning = meaning.first else { return nil }
    mender = RowMender(separator: separator, isLatinFirst: firstLatin < firstMeaning, judge: judge)
    firstSide = min(firstLatin, firstMeaning)
    lastSide = max(firstLatin, firstMeaning)
    // Nobody types a tab or a bar inside a cell.
    joinsSpills = ![.tab, .pipe].contains(separator)
    isAlignedByEye =
      separator == .tab && layout.header == nil
      && layout.profiles.allSatisfy { column in
        [firstLatin, firstMeaning].contains(column.index)
          || column.fill < Self.strayFill || column.cells.count { !$0.isEmpty } == 1
      }
    let lastReal = layout.profiles.last { column in
      layout.title(of: column.index) != nil || column.fill >= Share.nearlyAll
        || column.index < max(leastWidth, firstLatin + 1, firstMeaning + 1)
        || (layout.header == nil && !column.holdsWords && layout.roles[column.index] != .ignored)
    }
    roles = joinsSpills ? Array(layout.roles[...(lastReal?.index ?? lastSide)]) : layout.roles
  }

  /// The row in the table's columns; nil if it is so already, or cannot be made so.
  func mended(_ cells: [String]) -> [String]? {
    if cells.count > roles.count, joinsSpills {
      let spill = cells[(lastSide - 1)...(lastSide + cells.count - roles.count)]
      guard cells[roles.count...].contains(where: { !CellText.isBlank($0) }) else { return nil }
      let isPair = [.latin, .meaning].contains(roles[lastSide - 1])
      let sides =
        isPair
        ? mender.twoSides(of: spill) : [spill[lastSide - 1], mender.joined(spill.dropFirst())]
      return cells[..<spill.startIndex] + sides + cells[spill.endIndex...]
    }
    if isAlignedByEye, let sides = misaligned(cells) {
      return row(of: sides, after: repeatElement("", count: firstSide))
    }
    guard cells.count <= lastSide, cells.count > firstSide else { return nil }
    return mender.rescued(Array(cells[firstSide...])).map {
      row(of: $0, after: cells[..<firstSide])
    }
  }

  /// The two cells of a row that has only two, and not where the others have theirs.
  private func misaligned(_ cells: [String]) -> [String]? {
    guard
      cells.count <= lastSide || CellText.isBlank(cells[firstSide])
        || CellText.isBlank(cells[lastSide])
    else { return nil }
    let filled = cells.filter { !CellText.isBlank($0) }
    return filled.count == 2 ? filled : nil
  }

  private func row(of sides: [String], after start: some Sequence<String>) -> [String] {
    start + [sides[0]] + repeatElement("", count: lastSide - firstSide - 1) + [sides[1]]
  }
}
