import CSQLite

/// The current row of a query, valid until the query moves on. Columns count from 0.
package struct Row {
  let handle: OpaquePointer

  package func isNull(_ column: Int32) -> Bool {
    sqlite3_column_type(handle, column) == SQLITE_NULL
  }

  package func int(_ column: Int32) -> Int {
    Int(sqlite3_column_int64(handle, column))
  }

  package func bool(_ column: Int32) -> Bool {
    int(column) != 0
  }

  package func double(_ column: Int32) -> Double {
    sqlite3_column_double(handle, column)
  }

  /// The column's text, which is empty for `NULL`.
  package func string(_ column: Int32) -> String {
    String(decoding: buffer(column), as: UTF8.self)
  }

  package func bytes(_ column: Int32) -> [UInt8] {
    Array(buffer(column))
  }

  /// Looks at the column's bytes without copying them.
  package func withBytes<Result>(_ column: Int32, _ body: (UnsafeRawBufferPointer) -> Result)
    -> Result
  {
    body(buffer(column))
  }

  package func optionalInt(_ column: Int32) -> Int? {
    isNull(column) ? nil : int(column)
  }

  package func optionalString(_ column: Int32) -> String? {
    isNull(column) ? nil : string(column)
  }

  private func buffer(_ column: Int32) -> UnsafeRawBufferPointer {
    let start = sqlite3_column_blob(handle, column)
    return UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(handle, column)))
  }
}
