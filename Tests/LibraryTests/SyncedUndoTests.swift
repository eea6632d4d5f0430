import Study
import Testing
import WordStore

@testable import Library

struct SyncedUndoTests {
  @Test(arguments: [false, true])
  func `an undo reaches the other machine, and keeps what was answered there`(wasSynced: Bool)
    throws
  {
    let pair = try SyncTests()
    let (a, b) = (pair.a, pair.b)
    let changes: [() throws -> Void] = [
      { try a.load(["rēx;king, ruler", "nox;night", "aqua;water", "mīles;soldier"]) },
      { try a.load(["via;road"], into: "New") },
      { try a.edit(a.term("aqua")) { $0.meaning = "rain" } },
      { try a.library.apply(BulkEdit(deck: "Q", lesson: "2", isSuspended: true), to: a.terms) },
      { try a.library.delete(a.term("mīles")) },
      { _ = try a.library.reset([a.term("rēx").key]) },
      { try a.library.delete(a.library.deck(named: "T")) },
    ]
    try a.review(a.term("rēx"), .easy)
    try pair.sync(a, b)
    let before = try a.terms
    for change in changes {
      a.clock.advance(hours: 1)
      try change()
      if wasSynced { try pair.sync(a, b) }
      if let term = try? b.term("aqua") { try b.review(term, .good) }
      try a.undo()
      try pair.sync(b, a)
      #expect(try a.terms == before)
      #expect(
        try b.store.decks().map(\.name) == ["T"] && !b.store.cards(of: b.term("rēx").key).isEmpty)
    }
    #expect(try a.store.answers(for: a.term("aqua").key).count == (wasSynced ? 6 : 7))
  }

  @Test func `a list that is imported again after an undo is one with the other machine's`() throws
  {
    let a = try Machine()
    let b = try Machine(sharing: a.folder)
    try a.load(["nox;night"])
    try a.undo()
    for machine in [a, b] { try machine.load(["nox;night"]) }
    for machine in [a, b, a, b] { try machine.sync() }
    #expect(try a.decks == ["T 1"])
    #expect(try a.contents == b.contents)
  }

  @Test func `no undo brings back what another machine has deleted since`() throws {
    let changes: [(Machine) throws -> Void] = [
      { try $0.library.apply(BulkEdit(deck: "Q"), to: $0.terms) },
      { try $0.library.rename($0.library.deck(named: "T"), to: "Q") },
    ]
    for change in changes {
      let pair = try SyncTests()
      let (a, b) = (pair.a, pair.b)
      try change(a)
      try pair.sync(a, b)
      try b.library.delete(b.library.deck(named: "Q"))
      try pair.sync(b, a)
      try a.undo()
      try pair.sync(a, b)
      #expect(try a.terms.isEmpty && a.library.findDeck(named: "Q") == nil)
    }
  }

  @Test func `an undo leaves what another machine has changed since, and takes back the rest`()
    throws
  {
    let pair = try SyncTests()
    let (a, b) = (pair.a, pair.b)
    try a.library.undoably("both") {
      try a.edit(a.term("rēx")) { ($0.meaning, $0.note) = ("monarch", "royal") }
      try a.library.change(.newPerDay, to: "5")
    }
    try pair.sync(a, b)
    try b.edit(b.term("rēx")) { $0.meaning = "ruler" }
    try b.library.change(.newPerDay, to: "7")
    try pair.sync(b, a)
    try a.undo()
    let term = try a.term("rēx")
    #expect(term.meaning == "ruler" && term.note == nil && term.origin.isEdited)
    #expect(a.library.settings.newPerDay == 7)
  }

  @Test func `a deleted deck comes back under the name that another machine gave it`() throws {
    let pair = try SyncTests()
    let (a, b) = (pair.a, pair.b)
    try pair.sync(a, b)
    try a.library.delete(a.library.deck(named: "T"))
    try b.library.rename(b.library.deck(named: "T"), to: "U")
    try pair.sync(b, a)
    try a.undo()
    #expect(try a.decks == ["U 3"])
  }

  @Test func `a move by export that is taken back costs the first machine nothing`() throws {
    let bundled = BundledDeck(csv: Array("id,word,lesson,note\ncore-1,lex,1,\n".utf8))
    let a = try Machine(bundledDeck: bundled)
    let b = try Machine(sharing: a.folder, bundledDeck: bundled)
    try a.load(SyncTests.list)
    for term in try a.terms { try a.review(term, .good) }
    try a.edit(a.terms[0]) { $0.note = "mine" }
    try a.store.setKnown(true, headwords: ["nox"])
    try a.library.change(.retention, to: "0.8")
    let before = try a.contents
    b.clock.advance(days: 1)
    try b.load(exportOf: a)
    try b.undo()
    for machine in [b, a, b, a] { try machine.sync() }
    #expect(try a.contents == before)
    #expect(try b.contents == before)
  }

  @Test func `an import cannot be taken back once its history turns out to be another machine's`()
    throws
  {
    let pair = try SyncTests()
    let (a, b) = (pair.a, pair.b)
    try a.review(a.term("rēx"), .good)
    try b.load(exportOf: a)
    try pair.sync(b, a)
    #expect(try b.store.lastChange() == nil)
  }

  @Test func `words that became one can still be changed back, and outlast either import`() throws {
    let pair = try SyncTests()
    let (a, b) = (pair.a, pair.b)
    try b.load(SyncTests.list + ["urbs;city"])
    try a.edit(a.term("rēx")) { $0.note = "royal" }
    try b.edit(b.term("aqua")) { $0.note = "wet" }
    try pair.sync(a, b)
    for machine in [a, a, b, b] { try machine.undo() }
    try pair.sync(a, b)
    #expect(try a.terms.map { $0.note ?? $0.latin } == ["rēx", "aqua", "mīles"])
  }
}
