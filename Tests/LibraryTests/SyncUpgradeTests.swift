import Archive
import SQLite
import Study
import Sync
import TestSupport
import Testing

@testable import Library
@testable import WordStore

/// Sync between machines that do not start from the same version.
struct SyncUpgradeTests {
  /// A store of the first release, after `change` was made to it there.
  func released(in folder: TemporaryFolder, change: String = "") throws -> Library {
    let path = try folder.write("words.sqlite", Project.bytes(ofFixture: "store-1.sqlite"))
    try Connection(path: path).executeScript(change)
    return try Library(path: path, bundledDeck: nil)
  }

  @Test func `copies of a released store that were migrated apart double nothing`() throws {
    let (shared, first, second) = (
      try TemporaryFolder(), try TemporaryFolder(), try TemporaryFolder()
    )
    let libraries = try [released(in: first), released(in: second)]
    for library in libraries + libraries {
      #expect(try library.sync(with: shared.path).received == SyncTally())
    }
  }

  @Test func `a bundled deck that was deleted in the first release does not come back`() throws {
    let (fresh, home) = (try Machine(bundledDeck: .core), try TemporaryFolder())
    let old = try released(
      in: home,
      change: """
        DELETE FROM answer; DELETE FROM card; DELETE FROM drill; PRAGMA foreign_keys = ON;
        DELETE FROM term WHERE deck = 1; DELETE FROM spelling WHERE deck = 1;
        DELETE FROM deck WHERE id = 1; REPLACE INTO property VALUES ('bundled.deck', '1')
        """)
    for library in [fresh.library, old, fresh.library] {
      _ = try library.sync(with: fresh.folder.path)
    }
    #expect(try [old, fresh.library].map { try $0.findDeck(named: "Core") } == [nil, nil])
  }

  @Test func `a new version refills no deleted bundled deck that stayed for another's word`() throws
  {
    func bundled(_ rows: String) -> BundledDeck {
      BundledDeck(csv: Array("id,word,lesson,note\ncore-1,lex,1,\n\(rows)".utf8))
    }
    let a = try Machine(bundledDeck: bundled(""))
    let b = try Machine(sharing: a.folder, bundledDeck: bundled(""))
    try a.library.delete(a.library.deck(named: "Core"))
    try b.load(["nox;night"], into: "Core")
    for machine in [b, a] { try machine.sync() }
    _ = try Library(path: a.store.file.path, bundledDeck: bundled("core-2,rex,1,"))
    #expect(try a.terms.count == 2 && a.store.term(withID: "core-1") == nil)
  }

  @Test func `a file from a later version is left for after the upgrade`() throws {
    let machine = try Machine()
    try machine.folder.write("later.tabella", ZipArchive.packing([("parcel-3.sqlite", [1])]))
    let report = try machine.sync()
    #expect((report.needsUpgrade, report.unreadFiles) == (true, []))
  }

  @Test func `a parcel that breaks the store's rules changes nothing`() throws {
    let machine = try Machine()
    let replica = try Replica(of: machine.store)
    let known: [Value] = [.text("rex"), .integer(5), .integer(1)]
    let unknownDeck: [Value] = [.text("none"), .text("id"), .integer(5), .integer(1)]
    for tables in [
      ["known_word": [known], "deleted_term": [unknownDeck]], ["known_word": [known, []]],
    ] {
      #expect(throws: Parcel.Malformed.self) {
        try replica.receive(Parcel(tables: tables), from: Replica.File(name: "odd", size: 1))
      }
    }
    #expect(try machine.contents == [])
  }
}
