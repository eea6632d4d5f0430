/// The role of each column of a table, from its header where there is one and its content always.
struct Layout {
  let header: Header?
  let profiles: [ColumnProfile]
  var roles: [ColumnRole]
  /// The column that begins the entry, where other parts of it stand further left.
  var leadingColumn: Int?
  /// What was in real doubt, each with the `--columns` that would settle it the other way.
  var doubts: [String] = []

  /// A table with more columns than this is judged by the first ones.
  private static let mostColumns = 64

  /// `fixed` holds the roles that the file itself declares, and `chosen` those that the user does.
  init(
    of table: Table, fixed: [Int: ColumnRole] = [:], chosen: [ColumnRole]? = nil,
    mayHaveHeader: Bool = true, judge: Latinity
  ) {
    let header = mayHaveHeader ? Header(in: table.rows, judge: judge) : nil
    let rows = Self.sample(of: table.rows[(header.map { $0.index + 1 } ?? 0)...])
      .filter { header?.isOurs == true || Heading($0.cells) == nil }
    let wordRows = rows.filter { $0.filledCount > 1 }
    let widest = max(wordRows.map(\.cells.count).max() ?? 0, header?.titles.count ?? 0)
    let width = max(min(widest, Self.mostColumns), chosen?.count ?? 0, (fixed.keys.max() ?? -1) + 1)
    self.header = header
    profiles = (0..<width).map { column in
      ColumnProfile(
        index: column, name: header?.names.dropFirst(column).first ?? nil,
        cells: wordRows.map { CellText.cleaned($0[column]) }, judge: judge)
    }
    roles = Array(repeating: .ignored, count: width)
    if let chosen {
      roles.replaceSubrange(chosen.indices, with: chosen)
    } else if let header, header.isOurs {
      roles = profiles.map { ColumnRole(rawValue: title(of: $0.index) ?? "") ?? .ignored }
    } else {
      assignRoles(fixed: fixed)
    }
  }

  /// The column's name in the header, if it has one.
  func title(of column: Int) -> String? {
    header?.titles.dropFirst(column).first.flatMap { $0.isEmpty ? nil : $0 }
  }

  /// Runs of rows from all over a table: runs, so that they show how lessons are grouped.
  private static func sample(of rows: ArraySlice<Table.Row>) -> [Table.Row] {
    let (runs, length) = (12, 20)
    guard rows.count > runs * length else { return Array(rows) }
    let sample = (0..<runs).flatMap { run in
      rows.dropFirst((rows.count - length) * run / (runs - 1)).prefix(length)
    }
    // A column that only a few rows have must not go unseen.
    let width = sample.map(\.cells.count).max() ?? 0
    return sample + rows.lazy.filter { $0.cells.count > width }.prefix(3)
  }
}
