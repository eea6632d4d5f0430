import FoundationEssentials
import SQLite
import Study
import TestSupport
import Testing

@testable import WordStore

struct StoreFileTests {
  let folder: TemporaryFolder
  let file: StoreFile

  init() throws {
    folder = try TemporaryFolder()
    file = StoreFile(path: folder.path("words.sqlite"))
  }

  func bytes(of file: StoreFile) throws -> Data {
    try Data(contentsOf: URL(filePath: file.path))
  }

  func deckNames(in file: StoreFile) throws -> [String] {
    try WordStore(file).decks().map(\.name)
  }

  @Test(arguments: [
    ("CREATE TABLE recipes(name)", StoreError.Cause.notOurs),
    ("PRAGMA application_id = \(Schema.applicationID); PRAGMA user_version = 99", .newer),
  ])
  func `a foreign or newer database is refused untouched`(sql: String, cause: StoreError.Cause)
    throws
  {
    try Connection(path: file.path).executeScript(sql)
    let before = try bytes(of: file)
    #expect(throws: StoreError(file.path, cause)) { try WordStore(file) }
    #expect(try bytes(of: file) == before)
  }

  @Test func `a migration is preceded by a backup, and a failed one changes nothing`() throws {
    _ = try WordStore(file).createDeck(named: "Old")
    let rename = "UPDATE deck SET name = 'New';"
    #expect(throws: StoreError.self) {
      try WordStore(file, migrations: Schema.migrations + [rename + "nonsense"])
    }
    #expect(try deckNames(in: file) == ["Old"])
    #expect(
      try WordStore(file, migrations: Schema.migrations + [rename]).decks().map(\.name) == ["New"])
    #expect(try Backups(of: file).all.map(deckNames) == [["Old"], ["Old"]])
  }

  @Test func `a full disk is reported and leaves the store whole`() throws {
    let test = try TestStore([Word(latin: "rēx", meaning: "king")])
    try test.store.database.executeScript("PRAGMA max_page_count = 1")
    #expect(throws: StoreError(test.store.file.path, .diskFull)) {
      try test.store.changeTerms(in: test.deck) { writer in
        for number in 0..<1000 {
          try writer.insert(Word(latin: "verbum \(number)", meaning: "word"))
        }
      }
    }
    #expect(try test.latin() == ["rēx"])
    #expect(try test.store.faults().isEmpty)
  }

  @Test func `daily backups roll, and leave the others alone`() throws {
    let store = try WordStore(file)
    let backups = Backups(of: store.file)
    let manual = try backups.make(.manual)
    for day in 0..<10 { try backups.makeDaily(on: StudyDay(rawValue: day)) }
    #expect((0..<10).filter { backups.hasDaily(on: StudyDay(rawValue: $0)) } == Array(3..<10))
    #expect(manual.exists)
  }

  @Test func `restore works over a damaged store, and keeps it`() throws {
    let copy = StoreFile(path: folder.path("copy"))
    _ = try WordStore(file).createDeck(named: "Kept")
    try file.copy(to: copy)
    try folder.write(
      "words.sqlite", bytes(of: file).prefix(4096) + Data(repeating: 255, count: 9000))
    let damaged = try bytes(of: file)
    let kept = try #require(try file.restore(from: copy, at: .now))
    #expect(try deckNames(in: file) == ["Kept"])
    #expect(try bytes(of: kept) == damaged)
  }

  @Test func `restore refuses a bad backup, and a store that is open`() throws {
    let store = try WordStore(file)
    let junk = StoreFile(path: try folder.write("junk", "junk"))
    let copy = try Backups(of: file).make(.manual)
    #expect(throws: StoreError(junk.path, .notOurs)) { try file.restore(from: junk, at: .now) }
    #expect(throws: StoreError(file.path, .inUse)) { try file.restore(from: copy, at: .now) }
    #expect(throws: StoreError(file.path, .isTheStore)) { try file.copy(to: file) }
    #expect(try store.faults().isEmpty)
  }
}
