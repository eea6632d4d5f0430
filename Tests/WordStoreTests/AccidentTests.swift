import FoundationEssentials
import Glibc
import SQLite
import Study
import TestSupport
import Testing

@testable import WordStore

struct AccidentTests {
  let folder: TemporaryFolder
  let file: StoreFile
  let other: StoreFile

  init() throws {
    folder = try TemporaryFolder()
    file = StoreFile(path: folder.path("words.sqlite"))
    other = StoreFile(path: folder.path("other.sqlite"))
  }

  @discardableResult
  func store(_ file: StoreFile, deck: String) throws -> WordStore {
    let store = try WordStore(file)
    _ = try store.createDeck(named: deck)
    return store
  }

  func expectNoMoreIsSaved(to store: WordStore) {
    #expect(throws: StoreError(file.path, .replaced)) { try store.set(.init("key"), to: "value") }
    #expect(throws: StoreError(file.path, .replaced)) { try store.write {} }
  }

  @Test func `a store that is moved while open takes all that was saved with it`() throws {
    do {
      let store = try store(file, deck: "Saved")
      try file.move(over: other)
      expectNoMoreIsSaved(to: store)
    }
    #expect(try other.deckNames == ["Saved"])
  }

  @Test func `a write under way when the store goes is not kept`() throws {
    let store = try WordStore(file)
    #expect(throws: StoreError(file.path, .replaced)) { try store.write { try file.remove() } }
  }

  @Test func `a store that is moved over an open one comes to no harm`() throws {
    try store(other, deck: "New")
    do {
      let store = try store(file, deck: "Old")
      try other.move(over: file)
      expectNoMoreIsSaved(to: store)
    }
    #expect(try file.deckNames == ["New"])
  }

  @Test func `a store that is copied over a resting one comes to no harm`() throws {
    try store(other, deck: "New")
    do {
      let store = try store(file, deck: "Old")
      store.rest()
      try folder.write("words.sqlite", other.bytes)
      // A file's time moves in ticks that are longer than this test.
      utimes(file.path, [timeval(), timeval()])
      expectNoMoreIsSaved(to: store)
    }
    #expect(try file.bytes == other.bytes)
  }

  @Test func `another program's writing is not taken for a replacement`() throws {
    let stores = try [WordStore(file), WordStore(file)]
    for number in 0..<6 {
      _ = try stores[number % 2].createDeck(named: "\(number)")
      for store in stores.prefix(number % 3) { store.rest() }
    }
    #expect(try file.deckNames.count == 6)
  }

  @Test func `an emptied store is refused, and the backups of a deleted one stay for good`() throws
  {
    try store(file, deck: "Lost")
    let backups = Backups(of: file)
    try backups.makeDaily(on: StudyDay(rawValue: 0))
    try folder.write("words.sqlite", "")
    #expect(throws: StoreError(file.path, .emptied)) { try WordStore(file) }
    try file.remove()
    #expect(try WordStore(file).isNew)
    for day in 1..<10 { try backups.makeDaily(on: StudyDay(rawValue: day)) }
    #expect(try backups.all.map { try $0.deckNames } == [["Lost"]] + repeatElement([], count: 7))
  }

  @Test func `the newest backups are kept, whatever the clock said`() throws {
    try store(file, deck: "T")
    let backups = Backups(of: file)
    let days = Array(24_000..<24_007) + [20_800, 20_801, 0, 1, 20_802]
    for day in days { try backups.makeDaily(on: StudyDay(rawValue: day)) }
    #expect(
      backups.all.map { String($0.path.split(separator: "/").last?.prefix(10) ?? "") }
        == days.suffix(7).map { StudyDay(rawValue: $0).description })
  }

  @Test(arguments: ["x", "my notes"])
  func `a copy replaces no file but a store or an empty one`(text: String) throws {
    try store(file, deck: "T")
    try folder.write("other.sqlite", text)
    #expect(throws: StoreError(other.path, .notOurs)) { try file.copy(to: other) }
    #expect(try other.bytes == Data(text.utf8))
    try folder.write("other.sqlite", "")
    for _ in 0..<2 { try file.copy(to: other) }
    #expect(try other.deckNames == ["T"])
  }

  @Test func `a backup of an older format is migrated in a copy, and stays as it is`() throws {
    try store(file, deck: "Old")
    let backup = try Backups(of: file).make(.manual)
    let before = try backup.bytes
    let opened = try WordStore(
      backup, migrations: Schema.migrations + ["UPDATE deck SET name = 'New' WHERE name = 'Old'"])
    #expect(try opened.decks().map(\.name) == ["New"])
    #expect(throws: StoreError(backup.path, .isABackup)) { try opened.createDeck(named: "More") }
    #expect(try backup.bytes == before)
    #expect(StoreFile.files(in: backup.folder) == [backup])
  }

  @Test func `a log is read without its index, and none is made`() throws {
    let store = try store(file, deck: "Logged")
    try folder.write("other.sqlite", file.bytes)
    try folder.write("other.sqlite-wal", store.file.log.bytes)
    #expect(
      try other.connect(.unshared).all("SELECT name FROM deck WHERE id > 0") { $0.string(0) } == [
        "Logged"
      ])
    #expect(!other.logIndex.exists)
  }

  @Test func `a path may start with two slashes, and its new folders are private`() throws {
    let odd = StoreFile(path: "/" + folder.path("new #1?/100%.sqlite"))
    try store(odd, deck: "T")
    _ = try file.restore(from: odd, at: .now)
    #expect(try file.deckNames == ["T"])
    #expect(StoreFile(path: odd.folder).permissions == 0o700)
  }
}
