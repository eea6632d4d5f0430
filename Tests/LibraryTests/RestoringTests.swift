import Study
import TestSupport
import Testing
import WordStore

@testable import Library

/// A move to another machine: everything is exported as JSON, and imported into a new store.
struct RestoringTests {
  private let folder: TemporaryFolder
  private let old: Library
  private let new: Library

  init() throws {
    let csv = "id,word,lesson,note\nc1,rex,1,\nc2,lex,1,\n"
    let bundled = BundledDeck(csv: Array(csv.utf8))
    folder = try TemporaryFolder()
    old = try Library(path: folder.path("old.sqlite"), bundledDeck: bundled)
    new = try Library(path: folder.path("new.sqlite"), bundledDeck: bundled)
  }

  private func move(deck: Deck? = nil) throws {
    let path = try folder.write("all.json", old.export(.init(format: .json, deck: deck)).bytes)
    _ = try new.importLists([new.readList(at: path)])
  }

  private func load(_ text: String, into library: Library, prunes: Bool = false) throws {
    let file = try library.readList(at: folder.write("list.csv", text))
    _ = try library.importLists([file], options: .init(prunes: prunes))
  }

  private func terms(of deck: String, in library: Library) throws -> [Term] {
    try library.store.terms(in: library.deck(named: deck).key)
  }

  @Test func `a renamed bundled deck is not doubled`() throws {
    try old.rename(old.deck(named: "Core"), to: "Basics")
    try old.add(
      Wording(latin: "pāx", meaning: "peace"), to: old.findOrCreateDeck(named: "Core").key)
    try move()
    #expect(try new.store.decks().map(\.name) == ["Basics", "Core"])
    #expect(try terms(of: "Basics", in: new).map(\.id) == ["c1", "c2"])
    #expect(try terms(of: "Core", in: new).map(\.latin) == ["pāx"])
  }

  @Test func `a deleted bundled word is suspended`() throws {
    try old.delete(terms(of: "Core", in: old)[0])
    try move()
    #expect(try terms(of: "Core", in: new).map(\.isSuspended) == [true, false])
  }

  @Test func `a bundled word that was moved keeps its id, and is not doubled`() throws {
    try old.apply(BulkEdit(deck: "Q"), to: [terms(of: "Core", in: old)[0]])
    try move()
    try new.undo(try #require(try new.store.lastChange()))
    #expect(try terms(of: "Core", in: new).map(\.id) == ["c1", "c2"])
    for _ in 1...2 { try move() }
    #expect(try terms(of: "Core", in: new).map(\.id) == ["c2"])
    #expect(try terms(of: "Q", in: new).map(\.id) == ["c1"])
  }

  @Test func `a bundled word that was moved away and back is not suspended`() throws {
    try old.apply(BulkEdit(deck: "Q"), to: [terms(of: "Core", in: old)[0]])
    try old.apply(BulkEdit(deck: "Core"), to: terms(of: "Q", in: old))
    try move()
    #expect(try terms(of: "Core", in: new).map(\.isSuspended) == [false, false])
  }

  @Test func `the next version of a list finds its deleted and pruned rows`() throws {
    let whole = "pāx,peace\nlūx,light\nvōx,voice\n"
    try load(whole, into: old)
    try old.delete(terms(of: "list", in: old)[1])
    try load("pāx,peace\n", into: old, prunes: true)
    try move()
    #expect(try terms(of: "list", in: new).map(\.isSuspended) == [false, true])
    try load(whole, into: new)
    #expect(try terms(of: "list", in: new).map(\.latin) == ["pāx", "vōx"])
    #expect(try terms(of: "list", in: new).allSatisfy { !$0.isSuspended })
  }

  @Test func `the export of one deck renames and suspends nothing`() throws {
    try old.delete(terms(of: "Core", in: old)[0])
    try old.rename(old.deck(named: "Core"), to: "Basics")
    try move(deck: old.deck(named: "Basics"))
    #expect(try terms(of: "Core", in: new).map(\.isSuspended) == [false, false])
  }
}
