import CSQLite

extension Connection {
  /// Runs `body` with the write lock held, and keeps all of its changes or none.
  ///
  /// Inside another transaction it joins that one.
  package func write<Result>(_ body: () throws -> Result) throws -> Result {
    if isInTransaction { return try body() }
    return try transaction(begunBy: "BEGIN IMMEDIATE") {
      let result = try body()
      try willWrite?()
      return result
    }
  }

  /// Runs `body` on one unchanging view of the database.
  package func read<Result>(_ body: () throws -> Result) throws -> Result {
    try transaction(begunBy: "BEGIN", body)
  }

  /// Moves what the write-ahead log holds into the file and empties the log, if no other
  /// connection is in the way. It says whether the log is empty now.
  package func foldLog() throws -> Bool {
    let patience = try int("PRAGMA busy_timeout")
    sqlite3_busy_timeout(handle, 0)
    defer { sqlite3_busy_timeout(handle, Int32(patience)) }
    return sqlite3_wal_checkpoint_v2(handle, "main", SQLITE_CHECKPOINT_TRUNCATE, nil, nil)
      == SQLITE_OK
  }

  package var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

  private func transaction<Result>(begunBy begin: String, _ body: () throws -> Result) throws
    -> Result
  {
    if isInTransaction { return try body() }
    try execute(begin)
    do {
      let result = try body()
      try execute("COMMIT")
      return result
    } catch {
      // After a full disk SQLite has rolled back by itself; either way the first error is the news.
      if isInTransaction { try? execute("ROLLBACK") }
      throw error
    }
  }
}
