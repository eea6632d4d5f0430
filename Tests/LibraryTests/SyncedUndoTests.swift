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
      try a.library.undo(try #require(try a.store.lastChange()))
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
    try a.library.undo(try #require(try a.store.lastChange()))
    for machine in [a, b] { try machine.load(["nox;night"]) }
    for machine in [a, b, a, b] { try machine.sync() }
    #expect(try a.store.decks().map { "\($0.name) \($0.termCount)" } == ["T 1"])
    #expect(try a.contents == b.contents)
  }
}
