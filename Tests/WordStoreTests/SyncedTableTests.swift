import SQLite
import Testing

@testable import WordStore

struct SyncedTableTests {
  /// A new table must be synced, or be named here with its reason.
  static let local = [
    "worked out from the rest": "card spelling day_total miss_total initial_total",
    "synced as fields of a term": "lesson hidden_term",
    "where this machine left off": "property drill drill_step first_in_line",
    "what this machine can take back": "change added_range former_value",
    "the books of sync and of SQLite": "register unsent sync_file twin sqlite_sequence",
  ]

  @Test func `every table is synced, or is local for a reason`() throws {
    let test = try TestStore([])
    let database = test.store.database
    let all = try database.all("SELECT name FROM sqlite_schema WHERE type = 'table'") {
      $0.string(0)
    }
    let synced = try SyncedTable.all(in: database).map(\.name) + ["deck", "term"]
    let local = Self.local.values.flatMap { $0.split(separator: " ").map(String.init) }
    #expect(Set(all).symmetricDifference(synced + local) == [])
  }

  @Test func `every column of a term is synced, but for its link`() throws {
    let test = try TestStore([])
    let all = try test.store.database.all("PRAGMA table_info(term)") { $0.string(1) }
    #expect(
      Set(all).subtracting(Entity.term.fields.flatMap(\.columns)) == [
        "id", "uid", "word", "word_pos",
      ])
  }
}
