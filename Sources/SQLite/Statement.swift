import CSQLite

/// A prepared statement, to be run any number of times.
package final class Statement {
  private let handle: OpaquePointer
  private let sql: String
  private unowned let connection: Connection

  init(_ sql: String, on connection: Connection) throws {
    var handle: OpaquePointer?
    let code = sqlite3_prepare_v2(connection.handle, sql, -1, &handle, nil)
    guard code == SQLITE_OK, let handle else { throw connection.error(code, sql: sql) }
    self.handle = handle
    self.sql = sql
    self.connection = connection
  }

  deinit {
    sqlite3_finalize(handle)
  }

  var isRunning: Bool { sqlite3_stmt_busy(handle) != 0 }

  /// Runs the statement with the arguments that are bound, for as long as `body` wants more rows.
  package func run(while body: (Row) throws -> Bool = { _ in true }) throws {
    defer { sqlite3_reset(handle) }
    while true {
      switch sqlite3_step(handle) {
      case SQLITE_ROW: guard try body(Row(handle: handle)) else { return }
      case SQLITE_DONE: return
      case let code: throw connection.error(code, sql: sql)
      }
    }
  }

  /// Sets one argument, counting from 1. It stays set from one run to the next.
  package func bind(_ value: Value, at index: Int32) throws {
    let copied = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    let code =
      switch value {
      case .null: sqlite3_bind_null(handle, index)
      case .integer(let number): sqlite3_bind_int64(handle, index, Int64(number))
      case .real(let number): sqlite3_bind_double(handle, index, number)
      case .text(let text):
        sqlite3_bind_text64(
          handle, index, text, UInt64(text.utf8.count), copied, UInt8(SQLITE_UTF8))
      case .blob(let bytes): sqlite3_bind_blob64(handle, index, bytes, UInt64(bytes.count), copied)
      }
    guard code == SQLITE_OK else { throw connection.error(code, sql: sql) }
  }
}
