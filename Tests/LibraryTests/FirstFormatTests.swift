import FoundationEssentials
import Library
import SQLite
import Study
import TestSupport
import Testing

@testable import WordLists
@testable import WordStore

/// `store-1.sqlite` was written by the first release, and `store-1.json` is its export of one deck.
/// Neither file ever changes.
struct FirstFormatTests {
  let folder: TemporaryFolder
  let path: String

  init() throws {
    folder = try TemporaryFolder()
    path = try folder.write("words.sqlite", Project.bytes(ofFixture: "store-1.sqlite"))
  }

  @Test func `a store of the first format opens whole`() throws {
    let library = try Library(path: path, bundledDeck: nil)
    let exported = try library.export(
      ExportRequest(format: .json, deck: library.deck(named: "quiz")))
    let found = try JSONArchive.read(exported.bytes, calendar: StudyCalendar())
    var expected = try JSONArchive.read(
      Project.bytes(ofFixture: "store-1.json"), calendar: StudyCalendar())
    // Rēx was reviewed in Core too, an hour later, and the two now have one card.
    let shared = found.terms[0].cards[0]
    #expect(shared.lastReview == Date(timestamp: "2026-12-20T11:00:00.510Z"))
    expected.terms[0].cards[0] = shared
    #expect(found.terms == expected.terms)
    #expect(try library.store.faults().isEmpty)
    #expect(
      try library.activity(in: nil).total.answers == expected.terms.flatMap(\.answers).count + 2)
    #expect(library.settings.macrons == .require)
    #expect(try library.store.knownHeadwords().count == 20)
  }

  @Test func `it is backed up as it was before it is migrated`() throws {
    let file = try Library(path: path).store.file
    let backup = try #require(StoreFile.files(in: path + ".backups").first)
    #expect(try [backup, file].map { try $0.version(of: $0.connect(.readOnly)) } == [1, 2])
  }

  @Test func `a card that no answer explains is kept, and so is the lack of one`() throws {
    let old = try Connection(path: path)
    let terms = try old.all("SELECT DISTINCT term FROM card") { $0.termKey(0) }
    try old.execute("UPDATE card SET stability = 77 WHERE term = ?", [terms[0]])
    try old.execute("DELETE FROM card WHERE term = ?", [terms[1]])
    let unlinked = MemoryRules(
      linker: .init(version: "") { _ in nil },
      scheduler: { _ in Scheduler(calendar: StudyCalendar()) })
    let store = try WordStore(StoreFile(path: path), rules: unlinked)
    #expect(Set(try store.cards(of: terms[0]).map(\.schedule.memory.stability)) == [77])
    #expect(try store.cards(of: terms[1]).isEmpty)
  }

  @Test func `its export opens whole`() throws {
    let bytes = try Project.bytes(ofFixture: "store-1.json")
    let library = try Library(path: folder.path("new.sqlite"))
    let expected = try JSONArchive.read(bytes, calendar: StudyCalendar())
    _ = try library.importLists([library.readList(at: folder.write("old.json", bytes))])
    let exported = try library.export(
      ExportRequest(format: .json, deck: library.deck(named: "quiz")))
    #expect(try JSONArchive.read(exported.bytes, calendar: StudyCalendar()).terms == expected.terms)
  }

  @Test func `its changes to the core deck are kept`() throws {
    let store = try Library(path: path).store
    let edited = try #require(try store.term(withID: "core-0001"))
    #expect(edited.meaning == "love, like, adore")
    #expect(try store.cards(of: edited.key).map(\.schedule.phase) == [.review])
    #expect(try store.term(withID: "core-0003") == nil)
  }

  @Test func `once migrated it has the tables of a new store`() throws {
    func schema(at path: String) throws -> [String] {
      try Library(path: path).store.database.all("SELECT sql FROM sqlite_schema ORDER BY name") {
        $0.string(0)
      }
    }
    #expect(try schema(at: path) == schema(at: folder.path("new.sqlite")))
  }
}
