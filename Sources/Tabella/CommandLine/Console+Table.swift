extension Console {
  /// Prints rows with tabs between their cells, or on a terminal in columns.
  ///
  /// - Parameter forEachRow: Passes on the rows. For a terminal it runs twice, first to have them
  ///   measured, so that no row need be kept.
  func printTable(_ forEachRow: (_ take: ([String]) throws -> Void) throws -> Void) throws {
    guard let width = outputWidth else {
      return try forEachRow { try print($0.joined(separator: "\t")) }
    }
    var columns = TextColumns()
    try forEachRow { columns.widen(for: $0) }
    columns.narrow(to: width)
    try forEachRow { row in
      for line in columns.lines(of: row) { try print(line) }
    }
  }
}
