import Archive
import FoundationEssentials
import SQLite
import Study
import TestSupport
import Testing

@testable import WordLists

struct AnkiPackageTests {
  private let calendar = StudyCalendar()

  private func fixture(_ name: String) throws -> [UInt8] {
    try Project.bytes(ofFixture: "Anki/\(name)")
  }

  private func read(_ bytes: [UInt8]) throws -> WordList {
    try AnkiPackage.read(
      ZipArchive(bytes), columns: nil, judge: Judge(lexicon: nil), calendar: calendar)
  }

  /// A fixture, after any SQL has changed its collection of schema 11.
  static func package(_ name: String, after sql: String?) throws -> [UInt8] {
    let bytes = try Project.bytes(ofFixture: "Anki/\(name)")
    guard let sql else { return bytes }
    let (folder, zip) = (try TemporaryFolder(), try ZipArchive(bytes))
    let member = zip.contains("collection.anki21") ? "collection.anki21" : "collection.anki2"
    let database = try Connection(path: folder.write("collection", zip.contents(of: member)))
    try database.executeScript(sql)
    defer { withExtendedLifetime(folder) {} }
    return try ZipArchive.packing([("collection.anki2", database.image())])
  }

  private func sample(after sql: String) throws -> WordList {
    try read(Self.package("latin-legacy.apkg", after: sql))
  }

  private func term(_ headword: String, in package: WordList) throws -> TermRecord {
    try #require(package.terms.first { $0.wording.latin.hasPrefix(headword) })
  }

  @Test(arguments: ["latin-modern.apkg", "latin-legacy.apkg", "latin.colpkg"])
  func `every card is as Anki had it`(name: String) throws {
    let package = try read(fixture(name))
    #expect(package.terms.count == 29)
    for row in try Project.table("Anki/expected.tsv") where row["notetype"] != "Cloze" {
      let term = try #require(package.terms.first { $0.id == row["guid"] })
      let question: Question = row["card_ord"] == "0" ? .meaning : .latin
      if question == .meaning {
        #expect(term.wording.latin == row["front"])
        #expect(term.wording.meaning == row["back"]?.replacing("\\n", with: "\n"))
      }
      #expect(term.wording.tags.joined(separator: " ") == row["tags"])
      #expect(term.isSuspended == (row["suspended"] == "1"))
      #expect(String(term.answers.count { $0.question == question }) == row["reviews"])
      let card = term.cards.first { $0.question == question }
      #expect(card?.schedule.phase.rawValue ?? "new" == row["state"])
      guard let schedule = card?.schedule else { continue }
      #expect(schedule.due.timestamp.replacing(".000", with: "").hasPrefix(row["due"] ?? "?"))
      #expect(String(schedule.memory.stability) == row["stability"])
      #expect(String(schedule.memory.difficulty) == row["difficulty"])
    }
  }

  @Test func `subdecks are lessons, unless a note names its own`() throws {
    let package = try read(fixture("latin-modern.apkg"))
    #expect(try term("amō", in: package).wording.lesson == "Verbs")
    #expect(try term("rēx", in: package).wording.lesson == "Nouns: Third declension")
    #expect(try term("lūx", in: package).wording.lesson == "7")
    #expect(try term("cum", in: package).wording.lesson == nil)
  }

  @Test func `cloze notes and media are reported as left out`() throws {
    let package = try read(fixture("latin-shared-noscheduling.apkg"))
    #expect(package.warnings == ["Left out: 1 cloze note and 1 media file."])
    #expect(package.terms.allSatisfy { $0.answers.isEmpty && $0.cards.isEmpty })
  }

  @Test func `each note type is judged apart, and its cards follow their sides`() throws {
    let package = try sample(
      after: """
        UPDATE notes SET flds = substr(flds, instr(flds, char(31)) + 1) || char(31)
          || substr(flds, 1, instr(flds, char(31)) - 1) WHERE mid = 1756746000009
        """)
    #expect(try term("amō", in: package).wording.meaning == "to love, like")
    #expect(try term("amō", in: package).cards.map(\.question) == [.latin])
    #expect(try term("rēx", in: package).cards.map(\.question) == [.meaning])
  }

  @Test func `a card without FSRS gets its memory from its log, or else from its interval`() throws
  {
    let replayed = try term("amō", in: sample(after: "UPDATE cards SET data = ''"))
    #expect(abs(replayed.cards[0].schedule.memory.stability - 184.65) < 0.2)
    let converted = try term(
      "amō", in: sample(after: "UPDATE cards SET data = ''; DELETE FROM revlog"))
    #expect(converted.cards[0].schedule.memory == Memory(interval: 196, ease: 2.5))
    #expect(converted.cards[0].lastReviewDay.description == "2025-11-10")
  }

  @Test func `a card in a filtered deck keeps its home and its due date`() throws {
    let package = try sample(after: "UPDATE cards SET odid = did, odue = due, did = 1, due = -9")
    let love = try term("amō", in: package)
    #expect(love.wording.lesson == "Verbs")
    #expect(calendar.day(of: love.cards[0].schedule.due).description == "2026-05-25")
  }

  @Test(arguments: ["9223372036854775807", "-9223372036854775808", "NULL"])
  func `extreme numbers give a history that can be exported again`(number: String) throws {
    let value = "coalesce(\(number), 'text')"
    let package = try sample(
      after: """
        UPDATE col SET crt = \(value), conf = json_object('creationOffset', \(number));
        UPDATE cards SET due = \(value), ivl = \(value), factor = \(value), left = \(value),
          data = json_object('lrt', \(number)), ord = iif(ord, \(value), 0);
        UPDATE revlog SET ivl = \(value), factor = \(value);
        DELETE FROM revlog WHERE cid = 1756746020003
        """)
    let json = JSONArchive.bytes(of: Snapshot(terms: package.terms))
    #expect(try JSONArchive.read(json, calendar: calendar).terms == package.terms)
  }

  @Test func `a view in the place of a table is not run`() {
    #expect(
      throws: ListError(.damaged(kind: "Anki package", detail: "its collection cannot be read"))
    ) {
      try sample(
        after: """
          DROP TABLE notes;
          CREATE VIEW notes (id, guid, mid, flds, tags) AS SELECT id, 1, 1, 1, 1 FROM cards
          """)
    }
  }

  @Test func `our own package comes back with its text, ids and history`() throws {
    let original = Snapshot.sample
    let bytes = try original.ankiPackage()
    let terms = try read(bytes).terms
    #expect(terms.map(\.wording) == original.terms.map(\.wording))
    #expect(terms.map(\.id) == original.terms.map(\.id))
    #expect(terms.map(\.isSuspended) == original.terms.map(\.isSuspended))
    #expect(terms.map(\.cards) == original.terms.map(\.cards))
    #expect(terms.map(\.answers) == original.terms.map(\.answers))
  }

  @Test func `answers in one millisecond all reach Anki`() throws {
    let term = Snapshot.sample.terms[2]
    let bytes = try Snapshot(terms: [term, term, term]).ankiPackage()
    #expect(try read(bytes).terms.map(\.answers.count) == [1, 1, 1])
  }
}
