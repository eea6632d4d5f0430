import FoundationEssentials
import Library
import Study
import TestSupport
import Testing

@testable import WordLists
@testable import WordStore

/// `store-2.sqlite` was written by version 1.1.0. `store-2.json` is its export of one deck, and
/// `store-2.tabella` the file of its first sync. None of them ever changes.
struct SecondFormatTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
  }

  private func openFixture() throws -> Library {
    try Library(path: folder.write("words.sqlite", Project.bytes(ofFixture: "store-2.sqlite")))
  }

  private func expectQuizDeck(in library: Library) throws {
    let request = ExportRequest(format: .json, deck: try library.deck(named: "quiz"))
    let (found, expected) = (
      try JSONArchive.read(library.export(request).bytes, calendar: StudyCalendar()),
      try JSONArchive.read(Project.bytes(ofFixture: "store-2.json"), calendar: StudyCalendar())
    )
    #expect(found.terms == expected.terms && expected.terms.count == 8)
    #expect(found.decks == expected.decks)
    #expect(try library.store.faults().isEmpty)
  }

  private func expectAllElse(in library: Library) throws {
    #expect(try library.activity(in: nil).total.answers == 20)
    #expect(library.settings.macrons == .require)
    #expect(try library.store.knownWords().count == 20)
    #expect(try library.store.textTitles() == ["story"])
    #expect(try library.store.correctedReadings().map(\.tags) == ["abl sg"])
  }

  @Test func `its store opens whole`() throws {
    let library = try openFixture()
    try expectQuizDeck(in: library)
    try expectAllElse(in: library)
  }

  @Test func `its last change can still be undone`() throws {
    let library = try openFixture()
    try library.undo(try #require(try library.store.lastChange()))
    let terms = try library.store.terms(in: library.deck(named: "quiz").key)
    #expect(terms.map(\.latin).contains("aqua, aquae, f."))
  }

  @Test func `its sync file brings all of it to a new store`() throws {
    let shared = try TemporaryFolder()
    try shared.write("first.tabella", Project.bytes(ofFixture: "store-2.tabella"))
    let library = try Library(path: folder.path("new.sqlite"))
    _ = try library.sync(with: shared.path)
    try expectQuizDeck(in: library)
    try expectAllElse(in: library)
  }

  @Test func `its export opens whole`() throws {
    let path = try folder.write("old.json", Project.bytes(ofFixture: "store-2.json"))
    let library = try Library(path: folder.path("new.sqlite"), bundledDeck: nil)
    _ = try library.importLists([library.readList(at: path)])
    let expected = try JSONArchive.read(
      Project.bytes(ofFixture: "store-2.json"), calendar: StudyCalendar())
    let terms = try library.store.terms(in: library.deck(named: "quiz").key)
    #expect(terms.map(\.wording) == expected.terms.map(\.wording))
    #expect(
      try terms.map { try library.store.answers(for: $0.key) } == expected.terms.map(\.answers))
  }
}
