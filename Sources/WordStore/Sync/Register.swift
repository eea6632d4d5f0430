import SQLite

/// A value of which the latest wins, with the time of its last change.
///
/// Equal stamps are settled by the values, so that every machine chooses alike.
struct Register: Comparable {
  /// The stamp of a value that gives way to any other, even to one that was never changed.
  static let weakest = -1

  /// Milliseconds since 1970, but always above the stamp before. 0 if the value was never changed.
  var stamp: Int
  var values: [Value]

  /// The stamp and then the values, as a parcel holds them.
  var cells: [Value] { [.integer(stamp)] + values }

  static func < (a: Register, b: Register) -> Bool {
    a.stamp != b.stamp ? a.stamp < b.stamp : a.values.lexicographicallyPrecedes(b.values)
  }
}

extension Register {
  init(cells: ArraySlice<Value>) {
    self.init(stamp: cells.first?.int ?? 0, values: Array(cells.dropFirst()))
  }
}

/// Names a row of this store in the tables `register` and `unsent`.
struct RowName {
  /// The term that the row belongs to, or 0.
  let term: Int
  let kind: String
  let key: Value

  static let condition = "term = ? AND kind = ? AND key = ?"

  var arguments: [any Bindable] { [term, kind, key] }
}

extension WordStore {
  /// The stamps of a row's fields, by their names.
  func stamps(of row: RowName) throws -> [String: Int] {
    let pairs = try database.all(
      "SELECT field, stamp FROM register WHERE \(RowName.condition)", row.arguments
    ) { ($0.string(0), $0.int(1)) }
    return Dictionary(pairs, uniquingKeysWith: max)
  }

  func setStamp(_ stamp: Int, of field: String, in row: RowName) throws {
    try database.execute(
      "REPLACE INTO register VALUES (?, ?, ?, ?, ?)", row.arguments + [field, stamp])
  }
}
