import Study
import TestSupport
import Testing
import WordStore

@testable import Library

struct UndoTests {
  private let test: TestLibrary
  private var library: Library { test.library }

  /// All that the user can see of the store.
  private struct State: Equatable {
    var decks: [Deck] = []
    var terms: [Term] = []
    var answers: [Answer] = []
    var cards: [Card] = []
    var deleted: Set<String> = []

    init(of store: WordStore) throws {
      decks = try store.decks()
      for deck in decks {
        terms += try store.terms(in: deck.key)
        deleted.formUnion(try store.deletedIDs(in: deck.key))
      }
      answers = try terms.flatMap { try store.answers(for: $0.key) }
      cards = try terms.flatMap { try store.cards(of: $0.key) }
    }
  }

  init() throws {
    test = try TestLibrary([])
    try load("rēx,king,1\naqua,water,1\nvia,road,2\nurbs,city,2")
    try test.finishReview()
  }

  private func load(_ rows: String, deck: String = "T") throws {
    let path = try test.folder.write("list.csv", "latin,meaning,lesson\n" + rows)
    _ = try library.importLists(
      [library.readList(at: path)], options: ImportOptions(deck: deck, prunes: true))
  }

  private func undo() throws {
    try library.undo(try #require(try test.store.lastChange()))
  }

  private func terms() throws -> [Term] { try test.store.terms(in: test.deck.key) }

  @Test func `each of a run of changes is taken back exactly, by another program too`() throws {
    let changes: [() throws -> Void] = [
      { try load("aqua,\"water, rain\",1\nrēx,king,1\nvia,road,3\nlūx,light,3") },
      { try load("nox,night,1", deck: "New") },
      { try library.add(Wording(latin: "sōl", meaning: "sun"), to: test.deck.key) },
      {
        try library.edit(terms()[0], to: Wording(latin: "aquae", meaning: "spa"), isSuspended: true)
      },
      { try library.apply(BulkEdit(deck: "Q", lesson: "9", addingTags: "a, b"), to: [terms()[0]]) },
      { try library.delete(Array(terms().prefix(2))) },
      {
        _ = try library.undoably("a reset") {
          try test.store.reset(terms().map(\.key), at: library.now)
        }
      },
      { try library.rename(test.deck, to: "U") },
      { try library.delete(library.deck(named: "U")) },
    ]
    var states: [State] = []
    for change in changes {
      states.append(try State(of: test.store))
      try change()
      #expect(try State(of: test.store) != states.last)
    }
    let other = try Library(path: test.store.file.path, clock: library.clock, bundledDeck: nil)
    for state in states.reversed() {
      try other.undo(try #require(try other.store.lastChange()))
      #expect(try State(of: test.store) == state)
      #expect(try test.store.faults().isEmpty)
    }
  }

  @Test func `what happened since stands`() throws {
    try load("rēx,\"king, ruler\",1\naqua,water,1\nvia,road,2\nurbs,city,2")
    let key = try terms()[0].key
    test.clock.advance(days: 60)
    try test.finishReview()
    try test.store.setSuspended(key, true)
    try undo()
    let term = try terms()[0]
    #expect(term.meaning == "king" && term.isSuspended)
    #expect(try test.store.answers(for: key).count == 2)
  }

  @Test func `a change that changes nothing, or fails, hides no earlier one`() throws {
    let last = try test.store.lastChange()
    try load("rēx,king,1\naqua,water,1\nvia,road,2\nurbs,city,2")
    #expect(throws: LibraryError.self) { try library.apply(BulkEdit(deck: " "), to: terms()) }
    #expect(try test.store.lastChange() == last)
    try library.delete([terms()[0]])
    #expect(throws: LibraryError.changedElsewhere) { try last.map(library.undo) }
  }

  @Test func `importing an export of the store itself is no change`() throws {
    try library.change(.retention, to: "0.8")
    try library.setCourse(Course(), of: test.deck.key)
    try library.adopt(
      Plan(filter: TermFilter(), questions: [.meaning], day: library.today), for: test.deck)
    try test.store.setKnown(true, headwords: ["nox"])
    try library.delete(terms()[0])
    let last = try test.store.lastChange()
    let path = try test.folder.write("all.json", library.export(ExportRequest(format: .json)).bytes)
    _ = try library.importLists([library.readList(at: path)])
    #expect(try test.store.lastChange() == last)
  }

  @Test func `a deck comes back beside one that has taken its name`() throws {
    try library.delete(test.deck)
    _ = try library.findOrCreateDeck(named: "T")
    try undo()
    #expect(try test.store.decks().map { "\($0.name) \($0.termCount)" } == ["T 0", "T (2) 4"])
  }

  @Test func `a text comes back without replacing one that has taken its title`() throws {
    try library.delete(library.keep(SourceText(title: "Notes", body: "Rēx venit.")))
    _ = try library.keep(SourceText(title: "Notes", body: "Aqua fluit."))
    try undo()
    #expect(try test.store.text(titled: "Notes")?.body == "Rēx venit.")
    #expect(try test.store.text(titled: "Notes (2)")?.body == "Aqua fluit.")
  }

  @Test func `the cards lose the parameters that are taken back`() throws {
    let before = try State(of: test.store)
    var values = Parameters.standard.values
    values[3] *= 2
    let fitted = try #require(Parameters(values.map(\.description).joined(separator: ",")))
    try library.undoably("an import") { try library.adopt(fitted) }
    #expect(try State(of: test.store) != before)
    try undo()
    #expect(try State(of: test.store) == before)
  }

  @Test func `a word that was moved away does not return with its list`() throws {
    try library.apply(BulkEdit(deck: "Q"), to: [terms()[0]])
    try load("rēx,king,1\naqua,water,1\nvia,road,2\nurbs,city,2")
    #expect(try terms().count == 3)
  }
}
