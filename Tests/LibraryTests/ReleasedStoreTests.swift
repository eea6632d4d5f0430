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
struct ReleasedStoreTests {
  let folder: TemporaryFolder
  let path: String

  init() throws {
    folder = try TemporaryFolder()
    path = try folder.write("words.sqlite", Project.bytes(ofFixture: "store-1.sqlite"))
  }

  @Test func `a store of the first format opens whole`() throws {
    let library = try Library(path: path)
    let exported = try library.export(
      ExportRequest(format: .json, deck: library.deck(named: "quiz")))
    let found = try JSONArchive.read(exported.bytes, calendar: StudyCalendar())
    let expected = try JSONArchive.read(
      Project.bytes(ofFixture: "store-1.json"), calendar: StudyCalendar())
    #expect(found == expected)
    #expect(try library.store.faults().isEmpty)
    #expect(
      try library.activity(in: nil).total.answers == expected.terms.flatMap(\.answers).count + 2)
    #expect(library.settings.macrons == .require)
    #expect(try library.store.knownHeadwords().count == 20)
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
      try WordStore(StoreFile(path: path)).database.all(
        "SELECT sql FROM sqlite_schema ORDER BY name"
      ) {
        $0.string(0)
      }
    }
    #expect(try schema(at: path) == schema(at: folder.path("new.sqlite")))
  }
}
