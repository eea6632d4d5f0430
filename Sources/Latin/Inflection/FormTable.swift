/// Forms in rows and columns, as a grammar prints them.
package struct FormTable: Sendable {
  /// A row's label, and the alternatives that stand in each of its cells.
  package struct Row: Sendable {
    package let label: String
    package let cells: [[Form]]
  }

  /// A row or column: its label, and the tags of the forms in it.
  typealias Heading = (label: String, tags: Tags)

  package let title: String
  package let columns: [String]
  package let rows: [Row]

  /// Leaves out empty rows and columns, and is nil if that leaves nothing.
  init?(_ title: String, _ forms: [Form], rows: [Heading], columns: [Heading]) {
    func cell(_ row: Heading, _ column: Heading) -> [Form] {
      forms.filter { row.tags.union(column.tags).isSubset(of: $0.tags) }
    }
    let columns = columns.filter { column in rows.contains { !cell($0, column).isEmpty } }
    guard !columns.isEmpty else { return nil }
    self.title = title
    self.columns = columns.map(\.label)
    self.rows = rows.map { row in Row(label: row.label, cells: columns.map { cell(row, $0) }) }
      .filter { !$0.cells.allSatisfy(\.isEmpty) }
  }
}
