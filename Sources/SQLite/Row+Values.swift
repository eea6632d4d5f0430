import CSQLite

extension Row {
  /// Every column as it is stored. A blob is taken for text.
  package var values: [Value] {
    (0..<sqlite3_column_count(handle)).map { column in
      switch sqlite3_column_type(handle, column) {
      case SQLITE_NULL: .null
      case SQLITE_INTEGER: .integer(int(column))
      case SQLITE_FLOAT: .real(double(column))
      default: .text(string(column))
      }
    }
  }
}

extension Value: Comparable {
  package var int: Int? { if case .integer(let number) = self { number } else { nil } }
  package var string: String? { if case .text(let text) = self { text } else { nil } }

  /// By kind and then by value, with text as bytes, so that every machine orders alike.
  package static func < (a: Value, b: Value) -> Bool {
    switch (a, b) {
    case (.integer(let a), .integer(let b)): a < b
    case (.real(let a), .real(let b)): a < b
    case (.text(let a), .text(let b)): a.utf8.lexicographicallyPrecedes(b.utf8)
    default: a.rank < b.rank
    }
  }

  private var rank: Int {
    switch self {
    case .null: 0
    case .integer: 1
    case .real: 2
    case .text: 3
    }
  }
}
