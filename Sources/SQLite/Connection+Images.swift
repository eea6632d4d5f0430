import CSQLite

extension Connection {
  /// Runs `body` on the bytes of a database file that a stranger may have made.
  ///
  /// Only stored tables can be read, and each statement's work is bounded by the file's size.
  /// Whatever SQLite finds wrong with the file is thrown as `failure`.
  package static func reading<Result>(
    image: consuming [UInt8], failure: any Error,
    _ body: (Connection) throws -> Result
  ) throws -> Result {
    // These two bytes may ask for a write-ahead log, which memory does not have.
    if image.count > 19 { image.replaceSubrange(18...19, with: [1, 1]) }
    return try image.withUnsafeMutableBufferPointer { buffer in
      let connection = try Connection(path: ":memory:", explain: { _ in failure })
      let size = sqlite3_int64(buffer.count)
      let code = sqlite3_deserialize(
        connection.handle, "main", buffer.baseAddress, size, size,
        UInt32(SQLITE_DESERIALIZE_READONLY))
      guard code == SQLITE_OK else { throw connection.error(code) }
      try connection.distrustContents(stepLimit: 100_000 + 2 * buffer.count)
      return try body(connection)
    }
  }

  /// Lets tables that name an unknown collation be scanned, though not searched or sorted by it.
  package func tolerateCollation(named name: String) {
    sqlite3_create_collation(handle, name, SQLITE_UTF8, nil) { _, _, _, _, _ in 0 }
  }

  /// The bytes that the database would have as a file.
  package func image() throws -> [UInt8] {
    var size: sqlite3_int64 = 0
    guard let start = sqlite3_serialize(handle, "main", &size, 0) else { throw error(SQLITE_NOMEM) }
    defer { sqlite3_free(start) }
    return Array(UnsafeBufferPointer(start: start, count: Int(size)))
  }

  private func distrustContents(stepLimit: Int) throws {
    try executeScript("PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON")
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, 32 << 20)
    sqlite3_progress_handler(handle, Int32(clamping: stepLimit), { _ in 1 }, nil)
    sqlite3_set_authorizer(
      handle,
      { _, action, _, _, _, view in
        view == nil && (action == SQLITE_SELECT || action == SQLITE_READ) ? SQLITE_OK : SQLITE_DENY
      }, nil)
  }
}
