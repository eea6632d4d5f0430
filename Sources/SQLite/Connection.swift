import CSQLite
import Files

/// An open SQLite database, for use by one thread at a time.
package final class Connection {
  package enum Mode {
    case readOnly, readWrite, create
    /// Reads a file that nothing changes, without locks or side files.
    case immutable
    /// Reads a file together with its log, indexing that in memory, without locks or side files.
    case unshared
  }

  /// Turns each failure into the error that the owner wants thrown.
  package var explain: (SQLiteError) -> any Error
  /// Runs before a write begins, and again before a transaction's is kept. It may refuse them.
  package var willWrite: (() throws -> Void)?

  let handle: OpaquePointer
  private var statements: [String: Statement] = [:]

  /// Opens a database. An empty path makes a temporary one, which has no name on the disk.
  package init(
    path: String, mode: Mode = .create, explain: @escaping (SQLiteError) -> any Error = { $0 }
  ) throws {
    let (name, flags): (String, Int32) =
      switch mode {
      case .readOnly: (path, SQLITE_OPEN_READONLY)
      case .readWrite: (path, SQLITE_OPEN_READWRITE)
      case .create: (path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE)
      case .immutable: (Self.uri(of: path) + "?immutable=1", SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
      case .unshared:
        (Self.uri(of: path) + "?vfs=unix-none", SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
      }
    var handle: OpaquePointer?
    let code = sqlite3_open_v2(name.systemPath, &handle, flags | SQLITE_OPEN_NOMUTEX, nil)
    guard code == SQLITE_OK, let handle else {
      sqlite3_close(handle)
      throw explain(SQLiteError(code: code, message: String(cString: sqlite3_errstr(code))))
    }
    self.handle = handle
    self.explain = explain
    if mode == .unshared { try executeScript("PRAGMA locking_mode = EXCLUSIVE") }
  }

  deinit {
    statements.removeAll()
    sqlite3_close_v2(handle)
  }

  package var isReadOnly: Bool { sqlite3_db_readonly(handle, "main") == 1 }

  package var lastInsertedRowID: Int { Int(sqlite3_last_insert_rowid(handle)) }

  /// How many rows the last statement inserted, changed or deleted.
  package var changedRows: Int { Int(sqlite3_changes(handle)) }

  /// Runs any number of statements that take no arguments.
  package func executeScript(_ sql: String) throws {
    let code = sqlite3_exec(handle, sql, nil, nil, nil)
    guard code == SQLITE_OK else { throw error(code, sql: sql) }
  }

  /// The prepared form of `sql`, which is made once.
  package func statement(_ sql: String) throws -> Statement {
    if let cached = statements[sql], !cached.isRunning { return cached }
    let statement = try Statement(sql, on: self)
    statements[sql] = statement
    return statement
  }

  package func execute(_ sql: String, _ arguments: [any Bindable] = []) throws {
    try forEachRow(sql, arguments) { _ in }
  }

  /// Passes the rows of a query to `body` one at a time.
  package func forEachRow(
    _ sql: String, _ arguments: [any Bindable] = [], _ body: (Row) throws -> Void
  ) throws {
    try scan(sql, arguments) { row in
      try body(row)
      return true
    }
  }

  /// Passes the rows of a query to `body` for as long as it wants more.
  package func scan(
    _ sql: String, _ arguments: [any Bindable], while body: (Row) throws -> Bool
  ) throws {
    let statement = try statement(sql)
    for (offset, argument) in arguments.enumerated() {
      try statement.bind(argument.sqlValue, at: Int32(offset + 1))
    }
    try statement.run(while: body)
  }

  package func all<Element>(
    _ sql: String, _ arguments: [any Bindable] = [], _ decode: (Row) throws -> Element
  ) throws -> [Element] {
    var elements: [Element] = []
    try forEachRow(sql, arguments) { elements.append(try decode($0)) }
    return elements
  }

  /// The first row of a query, which goes no further.
  package func one<Element>(
    _ sql: String, _ arguments: [any Bindable] = [], _ decode: (Row) throws -> Element
  ) throws -> Element? {
    var first: Element?
    try scan(sql, arguments) { row in
      first = try decode(row)
      return false
    }
    return first
  }

  /// The number that a query gives, or 0 when it gives none.
  package func int(_ sql: String, _ arguments: [any Bindable] = []) throws -> Int {
    try one(sql, arguments) { $0.int(0) } ?? 0
  }

  func error(_ code: Int32, sql: String? = nil) -> any Error {
    explain(
      SQLiteError(
        code: code, systemCode: sqlite3_system_errno(handle),
        message: String(cString: sqlite3_errmsg(handle)), sql: sql))
  }

  private static func uri(of path: String) -> String {
    let escapes: [Unicode.Scalar: String] = ["%": "%25", "?": "%3F", "#": "%23"]
    // Two slashes would start the name of a host, so an absolute path gets an empty one.
    let scheme = path.utf8.first == UInt8(ascii: "/") ? "file://" : "file:"
    return scheme + path.unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
  }
}
