import SQLite
import TestSupport
import Testing

struct ConnectionTests {
  struct Interruption: Error {}

  let folder: TemporaryFolder
  let database: Connection

  init() throws {
    folder = try TemporaryFolder()
    database = try Connection(path: folder.path("what? #1.db"))
    try database.executeScript("CREATE TABLE t(x)")
  }

  @Test func `values come back as they were bound`() throws {
    let arguments: [any Bindable] = [1 << 40, 0.5, "rēx\0'; --", "", String?.none]
    try database.forEachRow("SELECT ?, ?, ?, ?, ?", arguments) { row in
      #expect(row.int(0) == 1 << 40)
      #expect(row.double(1) == 0.5)
      #expect(row.string(2) == "rēx\0'; --")
      #expect(row.optionalString(3) == "")
      #expect(row.optionalString(4) == nil)
    }
  }

  @Test func `texts of any length are bound side by side`() throws {
    let texts = [9000, 9000, 1, 70_000].map { String(repeating: "\($0 % 7)", count: $0) }
    #expect(try database.one("SELECT ? || ? || ? || ?", texts) { $0.string(0) } == texts.joined())
  }

  @Test func `a transaction that throws leaves nothing, even of a nested one`() throws {
    #expect(throws: Interruption.self) {
      try database.write {
        try database.write { try database.execute("INSERT INTO t VALUES (1)") }
        throw Interruption()
      }
    }
    #expect(try database.int("SELECT count(*) FROM t") == 0)
  }

  @Test func `a query can run inside itself`() throws {
    try database.executeScript("INSERT INTO t VALUES (1), (2)")
    let sql = "SELECT x FROM t"
    #expect(
      try database.all(sql) { _ in try database.all(sql) { $0.int(0) } } == [[1, 2], [1, 2]])
  }

  @Test func `an error carries its statement`() {
    let error = #expect(throws: SQLiteError.self) { try database.execute("SELECT y FROM t") }
    #expect(error?.description == "no such column: y (in SELECT y FROM t)")
  }

  @Test func `an immutable database is read under any name, and refuses writes`() throws {
    let reader = try Connection(path: folder.path("what? #1.db"), mode: .immutable)
    #expect(try reader.int("SELECT count(*) + 1 FROM t") == 1)
    let error = #expect(throws: SQLiteError.self) { try reader.execute("INSERT INTO t VALUES (1)") }
    #expect(error?.kind == .readOnly)
  }

  @Test func `the first row is had without reading the others`() throws {
    let endless = "WITH RECURSIVE n(x) AS (SELECT 7 UNION ALL SELECT x + 1 FROM n) SELECT x FROM n"
    #expect(try database.int(endless) == 7)
  }
}
