import Files
import FoundationEssentials
import Study
import Sync
import TestSupport
import Testing

@testable import Library
@testable import WordStore

struct SyncTests {
  static let list = ["rēx;king", "aqua;water", "mīles;soldier"]

  let a: Machine
  let b: Machine

  init() throws {
    a = try Machine()
    b = try Machine(sharing: a.folder)
    try a.load(Self.list)
  }

  var files: [String] { FileSystem.names(in: a.folder.path).sorted() }

  func sync(_ machines: Machine..., sourceLocation: SourceLocation = #_sourceLocation) throws {
    for machine in machines + machines { try machine.sync() }
    for machine in machines {
      #expect(try machine.contents == machines[0].contents, sourceLocation: sourceLocation)
    }
  }

  @Test func `answers from both machines count, and an undone one on neither`() throws {
    try sync(a, b)
    try a.review(a.term("rēx"), .again)
    b.clock.advance(hours: 2)
    try b.review(b.term("rēx"), .easy)
    let mistake = try b.review(b.term("aqua"), .easy)
    try sync(a, b)
    try b.store.undo(mistake, of: b.term("aqua").key)
    try sync(b, a)
    #expect(try a.store.answers(for: a.term("rēx").key).map(\.rating) == [.again, .easy])
    #expect(try a.store.cards(of: a.term("rēx").key)[0].schedule.memory.stability < 2)
    #expect(try a.store.cards(of: a.term("aqua").key).isEmpty)
  }

  @Test func `a day's sync sends the day's work, and one without news writes nothing`() throws {
    try sync(a, b)
    let before = files
    try sync(a, b)
    #expect(files == before)
    try a.review(a.term("rēx"), .good)
    try a.sync()
    let report = try b.sync()
    #expect(
      (report.received.answers, report.received.terms, files.count) == (1, 0, before.count + 1))
  }

  @Test func `edits of different fields are both kept, and outrank a later import`() throws {
    try sync(a, b)
    try a.edit(a.term("rēx")) { $0.meaning = "monarch" }
    try a.edit(a.term("aqua")) { $0.note = "wet" }
    b.clock.advance(days: 1)
    try b.load(["rēx;king, ruler", "aqua;water", "mīles;soldier, knight"])
    try b.edit(b.term("aqua")) { $0.tags = ["nature"] }
    try sync(a, b)
    #expect(try a.terms.map(\.meaning) == ["monarch", "water", "soldier, knight"])
    #expect(try (a.term("aqua").note, a.term("aqua").tags) == ("wet", ["nature"]))
  }

  @Test(arguments: [3650, -20_000])
  func `a change made after one by a wrong clock wins`(days: Int) throws {
    try sync(a, b)
    b.clock.advance(days: days)
    for (machine, meaning) in [(a, "one"), (b, "two"), (a, "three")] {
      try machine.edit(machine.term("rēx")) { $0.meaning = meaning }
      try sync(a, b)
      #expect(try a.term("rēx").meaning == meaning)
    }
  }

  @Test func `one list imported on both machines is there once, with all its answers`() throws {
    try b.load(Self.list + ["urbs;city"])
    try a.review(a.term("rēx"), .again)
    try b.review(b.term("rēx"), .good)
    try b.edit(b.term("aqua")) { $0.meaning = "rain" }
    try sync(a, b)
    #expect(try a.terms.map(\.meaning) == ["king", "rain", "soldier", "city"])
    #expect(try a.store.answers(for: a.term("rēx").key).count == 2)
  }

  @Test func `a new import is not lost to the deletion of its like long ago`() throws {
    try a.sync()
    a.clock.advance(days: 1)
    try a.library.delete(a.library.deck(named: "T"))
    try a.sync()
    try b.load(Self.list)
    try sync(b, a)
    #expect(try a.decks == ["T 3"])
  }

  @Test func `a word that is deleted and added again survives files that come out of order`() throws
  {
    try sync(a, b)
    try a.library.delete(a.term("rēx"))
    let before = files
    try a.sync()
    let late = try #require(files.first { !before.contains($0) })
    try a.library.add(Wording(latin: "rēx", meaning: "king"), to: a.term("aqua").deck)
    try a.sync()
    try FileManager.default.moveItem(atPath: a.folder.path(late), toPath: a.home.path(late))
    try b.sync()
    try FileManager.default.moveItem(atPath: a.home.path(late), toPath: a.folder.path(late))
    try sync(b, a)
    #expect(try b.terms.map(\.latin) == ["aqua", "mīles", "rēx"])
  }

  @Test
  func `a deleted deck stays for a word that was added elsewhere, and equal names are numbered`()
    throws
  {
    try a.load(["urbs;city"], into: "U")
    try a.load(["via;road"], into: "V")
    try sync(a, b)
    try a.library.delete(a.library.deck(named: "T"))
    try b.library.add(Wording(latin: "nox", meaning: "night"), to: b.term("rēx").deck)
    try a.library.rename(a.library.deck(named: "U"), to: "Same")
    try b.library.rename(b.library.deck(named: "V"), to: "Same")
    try sync(a, b)
    #expect(
      try a.decks == ["Same 1", "Same (2) 1", "T 1"])
  }

  @Test func `what a copy changed before any sync is kept`() throws {
    let copy = try Machine(sharing: a.folder, copying: a)
    try copy.library.delete(copy.term("aqua"))
    try copy.library.rename(copy.library.deck(named: "T"), to: "Mine")
    try a.store.setSuspended(a.term("rēx").key, true)
    try sync(a, copy)
    #expect(try a.store.decks().map(\.name) == ["Mine"])
    #expect(try a.terms.map(\.isSuspended) == [true, false])
  }

  @Test func `a renamed deck that was moved by an export is one deck`() throws {
    try a.library.rename(a.library.deck(named: "T"), to: "Mine")
    try b.load(exportOf: a)
    try sync(a, b)
    #expect(try a.decks == ["Mine 3"])
  }

  @Test func `a file that is cut or damaged anywhere waits, and a lost one is made good`() throws {
    try a.sync()
    let name = files[0]
    let whole = try Data(contentsOf: URL(filePath: a.folder.path(name)))
    var flipped = whole
    flipped[whole.count / 2] ^= 0x10
    for broken in [Data(), whole.prefix(20), whole.prefix(whole.count / 2), flipped] {
      try a.folder.write(name, broken)
      #expect(try b.sync().unreadFiles == [name])
      #expect(try b.terms.isEmpty)
    }
    try FileManager.default.removeItem(atPath: a.folder.path(name))
    try sync(a, b)
    #expect(try b.terms.count == 3)
  }

  @Test func `a missing folder is not made, and the last one stays remembered`() throws {
    #expect(throws: Library.NoSyncFolder.self) { try a.library.sync() }
    try a.sync()
    #expect(throws: SharedFolder.Missing.self) { try a.library.sync(with: a.home.path("stick")) }
    #expect(try BackgroundSync(of: a.library)?.finish()?.get().folder == a.folder.path)
  }

  @Test func `the bundled deck travels only where it was changed`() throws {
    let folder = try TemporaryFolder()
    let (a, b) = (
      try Machine(sharing: folder, bundledDeck: .core),
      try Machine(sharing: folder, bundledDeck: .core)
    )
    let terms = try a.terms
    try a.library.delete(terms[0])
    try a.review(terms[1], .good)
    #expect(try a.sync().sent.terms == 1)
    try sync(b, a)
    #expect(try b.terms.count == terms.count - 1)
  }

  @Test func `settings travel, except those of one machine`() throws {
    try a.library.change(.retention, to: "0.8")
    try a.library.change(.animation, to: "off")
    for machine in [a, b] { try machine.sync() }
    #expect((b.library.settings.retention, b.library.settings.animates) == (0.8, true))
  }
}
