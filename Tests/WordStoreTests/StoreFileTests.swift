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

  @Test(arguments: [
    ("CREATE TABLE recipes(name)", StoreError.Cause.notOurs),
    ("PRAGMA application_id = \(Schema.applicationID); PRAGMA user_version = 99", .newer),
  ])
  func `a foreign or newer database is refused untouched`(sql: String, cause: StoreError.Cause)
    throws
  {
    try Connection(path: file.path).executeScript(sql)
    let before = try file.bytes
    #expect(throws: StoreError(file.path, cause)) { try WordStore(file) }
    #expect(try file.bytes == before)
  }

  @Test func `a migration is preceded by a backup, and a failed one changes nothing`() throws {
    _ = try WordStore(file).createDeck(named: "Old")
    let rename = "UPDATE deck SET name = 'New' WHERE name = 'Old';"
    #expect(throws: StoreError.self) {
      try WordStore(file, migrations: Schema.migrations + [rename + "nonsense"])
    }
    #expect(try file.deckNames == ["Old"])
    #expect(
      try WordStore(file, migrations: Schema.migrations + [rename]).decks().map(\.name) == ["New"])
    #expect(try Backups(of: file).all.map { try $0.deckNames } == [["Old"], ["Old"]])
  }

  @Test func `a full disk is reported and leaves the store whole`() throws {
    let test = try TestStore([Wording(latin: "rēx", meaning: "king")])
    try test.store.database.executeScript("PRAGMA max_page_count = 1")
    #expect(throws: StoreError(test.store.file.path, .diskFull)) {
      try test.store.changeTerms(in: test.deck) { writer in
        for number in 0..<1000 {
          try writer.insert(Wording(latin: "verbum \(number)", meaning: "word"))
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
    #expect(backups.hasDaily(on: StudyDay(rawValue: 9)))
    #expect(backups.all.count == 8)
    #expect(manual.exists)
  }

  @Test func `restore works over a damaged store, and keeps it`() throws {
    let copy = StoreFile(path: folder.path("copy"))
    _ = try WordStore(file).createDeck(named: "Kept")
    try file.copy(to: copy)
    try folder.write(
      "words.sqlite", file.bytes.prefix(4096) + Data(repeating: 255, count: 9000))
    let damaged = try file.bytes
    let kept = try #require(try file.restore(from: copy, at: .now))
    #expect(try file.deckNames == ["Kept"])
    #expect(try kept.bytes == damaged)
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

  @Test func `nothing is left beside a foreign file, and a folder is refused`() throws {
    try folder.write("words.sqlite", "An essay on Cicero")
    #expect(throws: StoreError(file.path, .notOurs)) { try WordStore(file) }
    #expect(throws: StoreError(folder.path, .notAFile)) {
      try WordStore(StoreFile(path: folder.path))
    }
    #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == ["words.sqlite"])
  }

  @Test func `a copy replaces no part of the store, no folder and no store in use`() throws {
    let other = StoreFile(path: folder.path("other.sqlite"))
    let stores = try [WordStore(file), WordStore(other)]
    _ = try stores[0].createDeck(named: "Kept")
    let refusals: [(StoreFile, StoreError.Cause)] = [
      (file.log, .isTheStore), (file.lock, .isTheStore), (other, .inUse),
      (StoreFile(path: folder.path), .notAFile),
    ]
    for (destination, cause) in refusals {
      #expect(throws: StoreError(destination.path, cause)) { try file.copy(to: destination) }
    }
    #expect(try stores.map { try $0.decks().count } == [1, 0])
  }

  @Test func `a linked store shares its backups, and they are as private as it is`() throws {
    let link = StoreFile(path: folder.path("link"))
    try FileManager.default.createSymbolicLink(
      atPath: link.path, withDestinationPath: "words.sqlite")
    _ = try WordStore(link).createDeck(named: "Kept")
    try FileManager.default.setAttributes([.posixPermissions: 0o640], ofItemAtPath: file.path)
    let backup = try Backups(of: link).make(.manual)
    #expect(Backups(of: file).all == [backup])
    _ = try link.restore(from: backup, at: .now)
    #expect(link.target == file)
    #expect([backup.permissions, file.permissions] == [0o640, 0o640])
  }

  @Test func `a damaged store is neither backed up nor restored from`() throws {
    _ = try WordStore(file)
    let sound = try Backups(of: file).make(.manual)
    var damaged = try file.bytes
    damaged.replaceSubrange(damaged.count - 20_000..<damaged.count, with: Data(count: 20_000))
    try folder.write("words.sqlite", damaged)
    #expect(throws: StoreError(file.path, .damaged)) { try Backups(of: file).make(.manual) }
    #expect(throws: StoreError(file.path, .damagedBackup)) {
      try sound.restore(from: file, at: .now)
    }
    try folder.write("words.sqlite", Data(count: 100) + damaged.dropFirst(100))
    #expect(throws: StoreError(file.path, .damaged)) { try WordStore(file) }
  }

  @Test func `the draft of a killed copy is cleared away by the next`() throws {
    _ = try WordStore(file)
    let abandoned = StoreFile(path: try folder.write("copy.99999999.tabella-draft", "half"))
    let underWay = StoreFile(path: try folder.write("other.1.tabella-draft", "half"))
    try file.copy(to: StoreFile(path: folder.path("copy")))
    #expect([abandoned.exists, underWay.exists] == [false, true])
  }
}
