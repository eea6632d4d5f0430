/// The role of each column of a table, from its header where there is one and its content always.
struct Layout {
  let header: Header?
  let profiles: [ColumnProfile]
  var roles: [ColumnRole]
  /// The column that begins the entry, where other parts of it stand further left.
  var leadingColumn: Int?
  var doubt: Doubt?
  /// What is worth a look, with the `--columns` that would read it the other way.
  var warnings: [String] = []

  /// A table with more columns than this is judged by the first ones.
  private static let mostColumns = 64

  /// `fixed` holds the roles that the file itself declares, and `chosen` those that the user does.
  /// A table that `isBare` has no column of meanings.
  init(
    of table: Table, fixed: [Int: ColumnRole] = [:], chosen: [ColumnRole]? = nil,
    isHeaderFirst: Bool? = nil, isBare: Bool = false, judge: Judge
  ) {
    let header =
      switch isHeaderFirst {
      case true?: table.rows.first.map { Header(index: 0, cells: $0.cells) }
      case false?: Header?.none
      case nil: Header(in: table.rows, judge: judge)
      }
    let rows = Self.sample(of: table.rows[(header.map { $0.index + 1 } ?? 0)...])
      .filter { header?.isOurs == true || Heading($0.cells) == nil }
    let wordRows = rows.filter { isBare || $0.filledCount > 1 }
    let widest = max(wordRows.map(\.cells.count).max() ?? 0, header?.titles.count ?? 0)
    let width = max(min(widest, Self.mostColumns), chosen?.count ?? 0, (fixed.keys.max() ?? -1) + 1)
    self.header = header
    let isSettled = chosen != nil || header?.isOurs == true
    profiles = (0..<width).map { column in
      ColumnProfile(
        index: column, name: header?.names.dropFirst(column).first ?? nil,
        cells: wordRows.map { CellText.cleaned($0[column]) }, judge: isSettled ? nil : judge)
    }
    roles = Array(repeating: .ignored, count: width)
    if let chosen {
      roles.replaceSubrange(chosen.indices, with: chosen)
    } else if let header, header.isOurs {
      roles = profiles.map { ColumnRole(rawValue: title(of: $0.index) ?? "") ?? .ignored }
    } else if isBare {
      assignRolesWithoutMeaning()
    } else if let empty = emptySide(in: rows) {
      doubt = empty
    } else {
      assignRoles(fixed: fixed, judge: judge)
    }
  }

  /// The column's name in the header, if it has one.
  func title(of column: Int) -> String? {
    header?.titles.dropFirst(column).first.flatMap { $0.isEmpty ? nil : $0 }
  }

  /// A side whose name in the header has nothing below it. Only Latin can stand in for the Latin.
  private func emptySide(in rows: [Table.Row]) -> Doubt? {
    for isLatin in [true, false] where !rows.isEmpty && header?.namesBothSides == true {
      let named = profiles.filter {
        (isLatin ? $0.name?.isForLatin : $0.name?.isForMeaning) == true
      }
      guard let first = named.first, !(isLatin && profiles.contains { $0.language == .latin }),
        named.allSatisfy({ column in rows.allSatisfy { CellText.isBlank($0[column.index]) } })
      else { continue }
      return .emptyColumn(title: title(of: first.index) ?? "", isLatin: isLatin)
    }
    return nil
  }

  /// Enough to show what a rare column holds, and too few to skew the sample of the others.
  private static let mostWiderRows = 3

  /// Runs of rows from all over a table: runs, so that they show how lessons are grouped.
  private static func sample(of rows: ArraySlice<Table.Row>) -> [Table.Row] {
    let (runs, length) = (12, 20)
    guard rows.count > runs * length else { return Array(rows) }
    let sample = (0..<runs).flatMap { run in
      rows.dropFirst((rows.count - length) * run / (runs - 1)).prefix(length)
    }
    // A column that only a few rows have must not go unseen.
    let width = sample.map(\.cells.count).max() ?? 0
    return sample + rows.filter { $0.cells.count > width }.prefix(mostWiderRows)
  }
}
