extension Connection {
  /// One statement for many rows takes half the time of a statement for each.
  private static let rowsPerStatement = 50

  /// Inserts rows, inside a transaction that a failure will roll back.
  ///
  /// For each row, `bind` sets the arguments that follow `offset`, one for each of `columns`.
  package func insert(
    _ rows: Range<Int>, into table: String, columns: [String],
    bind: (_ row: Int, Statement, _ offset: Int32) throws -> Void
  ) throws {
    let places = "(" + columns.map { _ in "?" }.joined(separator: ", ") + ")"
    var rest = rows
    for length in [Self.rowsPerStatement, 1] where rest.count >= length {
      // OR FAIL spares SQLite a journal for each statement.
      let statement = try statement(
        "INSERT OR FAIL INTO \(table) (\(columns.joined(separator: ", "))) VALUES "
          + repeatElement(places, count: length).joined(separator: ", "))
      while rest.count >= length {
        for row in 0..<length {
          try bind(rest.lowerBound + row, statement, Int32(row * columns.count))
        }
        try statement.run()
        rest = rest.dropFirst(length)
      }
    }
  }
}
