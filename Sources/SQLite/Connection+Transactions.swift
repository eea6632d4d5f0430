import CSQLite

extension Connection {
  /// Runs `body` with the write lock held, and keeps all of its changes or none.
  ///
  /// Inside another transaction it joins that one.
  package func write<Result>(_ body: () throws -> Result) throws -> Result {
    try transaction(begunBy: "BEGIN IMMEDIATE", body)
  }

  /// Runs `body` on one unchanging view of the database.
  package func read<Result>(_ body: () throws -> Result) throws -> Result {
    try transaction(begunBy: "BEGIN", body)
  }

  private var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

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
