import Archive
import FoundationEssentials
import SQLite
import Study
import Testing

@testable import WordLists

struct AnkiWriterTests {
  /// The first column of a query on a package's collection.
  private func query(_ sql: String, in package: [UInt8]) throws -> [String] {
    let image = try ZipArchive(package).contents(of: "collection.anki21")
    return try Connection.reading(image: image, failure: ListError(.empty)) { database in
      try database.all(sql) { $0.string(0) }
    }
  }

  private func collection(_ package: [UInt8]) throws -> AnkiCollection {
    try AnkiCollection(image: ZipArchive(package).contents(of: "collection.anki21"))
  }

  private func terms(inLessons names: [String], of deck: String = "L") -> Snapshot {
    Snapshot(
      terms: names.map {
        TermRecord(deck: deck, wording: Wording(latin: "et", meaning: "and", lesson: Lesson($0)))
      })
  }

  private func deckNames(_ snapshot: Snapshot) throws -> [String] {
    try collection(snapshot.ankiPackage()).deckPaths.values.map { $0.joined(separator: "/") }
      .sorted()
  }

  @Test func `the presets that the decks name are there`() throws {
    let package = try Snapshot.sample.ankiPackage()
    let named = try query("SELECT decks FROM col", in: package)[0].split(separator: #""conf":"#)
      .dropFirst().map { $0.prefix(while: \.isNumber) }
    let presets = try query("SELECT dconf FROM col", in: package)[0]
    #expect(named.count == 4 && named.allSatisfy { presets.contains("\"\($0)\":{") })
    #expect(try collection(package).presets.compactMap(\.retention) == [0.85])
  }

  @Test func `a card says how its memory fades`() throws {
    let data = try query("SELECT data FROM cards WHERE type", in: Snapshot.sample.ankiPackage())
    #expect(data.count == 4 && data.allSatisfy { $0.hasSuffix(#""dr":0.85,"decay":0.1542}"#) })
  }

  @Test func `a note is as new as its term, and newer with each further card`() throws {
    var snapshot = terms(inLessons: ["1", "2"])
    snapshot.terms[1].changed = Date(milliseconds: 1_790_000_000_000)
    let sql = "SELECT mod FROM notes ORDER BY id"
    #expect(try query(sql, in: snapshot.ankiPackage()) == ["1700000000", "1790000000"])
    let both = try snapshot.ankiPackage(asking: [.meaning, .latin])
    #expect(try query(sql, in: both) == ["1700000001", "1790000001"])
    #expect(try WordList(bytes: both).terms.map(\.changed) == snapshot.terms.map(\.changed))
  }

  @Test func `one suspended question is one suspended card`() throws {
    var snapshot = terms(inLessons: ["1"])
    snapshot.terms[0].suspendedQuestions = [.latin]
    let package = try snapshot.ankiPackage()
    #expect(try query("SELECT queue FROM cards ORDER BY ord", in: package) == ["0", "-1"])
    let term = try WordList(bytes: package).terms[0]
    #expect(term.suspendedQuestions == [.latin] && !term.isSuspended)
  }

  @Test func `a note without a card for its meaning cannot grow one`() throws {
    let package = try terms(inLessons: ["1"]).ankiPackage(asking: [.latin])
    #expect(try query("SELECT ord FROM cards", in: package) == ["1"])
    let type = try #require(try collection(package).noteTypes.values.first)
    #expect(type.templates[0].front.hasPrefix("{{#Ask meaning}}"))
    #expect(try WordList(bytes: package).pairs == ["et = and"])
  }

  @Test func `a colon makes a level of subdecks only where lessons share it`() throws {
    let lessons = ["W: Ch 1", "W: Ch 2", "Nouns", "Nouns: Third", "Stage 3: The Forum"]
    #expect(
      try deckNames(terms(inLessons: lessons)) == [
        "Default", "L", "L/Nouns", "L/Nouns/Third", "L/Stage 3: The Forum", "L/W", "L/W/Ch 1",
        "L/W/Ch 2",
      ])
  }

  @Test func `no two decks differ only in capitals`() throws {
    #expect(
      try deckNames(terms(inLessons: ["Verbs", "verbs"], of: "default"))
        == ["Default", "Default/Verbs"])
  }
}
