import SQLite
import Testing

struct AbandoningTests {
  private static let longCount = """
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
    SELECT count(*) FROM n
    """

  @Test func `an abandoned read gives nil, and the next one is whole`() throws {
    let database = try Connection(path: ":memory:")
    #expect(try database.read(abandoningIf: { true }, { try database.int(Self.longCount) }) == nil)
    #expect(!database.isInTransaction)
    #expect(try database.int(Self.longCount) == 20000)
    #expect(
      try database.read(abandoningIf: { false }, { try database.int(Self.longCount) }) == 20000)
  }

  @Test func `a read that makes do without an abandoned part gives nil too`() throws {
    let database = try Connection(path: ":memory:")
    let count = try database.read(
      abandoningIf: { true }, { (try? database.int(Self.longCount)) ?? 0 })
    #expect(count == nil)
  }

  @Test func `a fault in a read that may be abandoned is still thrown`() throws {
    let database = try Connection(path: ":memory:")
    #expect(throws: SQLiteError.self) {
      try database.read(abandoningIf: { false }, { try database.int("SELECT * FROM nothing_here") })
    }
  }
}
