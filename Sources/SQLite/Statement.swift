import CSQLite

/// A prepared statement, to be run any number of times.
package final class Statement {
  private let handle: OpaquePointer
  private let sql: String
  private unowned let connection: Connection
  /// Holds the bound texts that fit, which spares SQLite an allocation for each.
  private let texts: UnsafeMutableRawBufferPointer
  private var textsUsed = 0

  init(_ sql: String, on connection: Connection) throws {
    var handle: OpaquePointer?
    let code = sqlite3_prepare_v2(connection.handle, sql, -1, &handle, nil)
    guard code == SQLITE_OK, let handle else { throw connection.error(code, sql: sql) }
    self.handle = handle
    self.sql = sql
    self.connection = connection
    texts = .allocate(byteCount: 16_384, alignment: 1)
  }

  deinit {
    sqlite3_finalize(handle)
    texts.deallocate()
  }

  var isRunning: Bool { sqlite3_stmt_busy(handle) != 0 }

  /// Runs the statement with the arguments that are bound, for as long as `body` wants more rows.
  package func run(while body: (Row) throws -> Bool = { _ in true }) throws {
    defer {
      sqlite3_reset(handle)
      textsUsed = 0
    }
    if sqlite3_stmt_readonly(handle) == 0, !connection.isInTransaction {
      try connection.willWrite?()
    }
    while true {
      switch sqlite3_step(handle) {
      case SQLITE_ROW: guard try body(Row(handle: handle)) else { return }
      case SQLITE_DONE: return
      case let code: throw connection.error(code, sql: sql)
      }
    }
  }

  /// Sets one argument, counting from 1, for the next run.
  package func bind(_ value: Value, at index: Int32) throws {
    switch value {
    case .null: try check(sqlite3_bind_null(handle, index))
    case .integer(let number): try check(sqlite3_bind_int64(handle, index, Int64(number)))
    case .real(let number): try check(sqlite3_bind_double(handle, index, number))
    case .text(var text): try text.withUTF8 { try bind(utf8: $0, at: index) }
    }
  }

  /// Sets one argument to text that the caller holds as bytes.
  package func bind(utf8: UnsafeBufferPointer<UInt8>, at index: Int32) throws {
    var (start, keeping) = (UnsafeRawPointer(utf8.baseAddress), Self.copiedBySQLite)
    if utf8.count < texts.count - textsUsed {
      let copy = UnsafeMutableRawBufferPointer(rebasing: texts[textsUsed...])
      copy.copyMemory(from: UnsafeRawBufferPointer(utf8))
      textsUsed += utf8.count
      (start, keeping) = (UnsafeRawPointer(copy.baseAddress), nil)
    }
    let characters = start?.assumingMemoryBound(to: CChar.self)
    try check(
      sqlite3_bind_text64(
        handle, index, characters, UInt64(utf8.count), keeping, UInt8(SQLITE_UTF8)))
  }

  private static var copiedBySQLite: sqlite3_destructor_type? {
    unsafeBitCast(-1, to: sqlite3_destructor_type.self)
  }

  private func check(_ code: Int32) throws {
    guard code == SQLITE_OK else { throw connection.error(code, sql: sql) }
  }
}
