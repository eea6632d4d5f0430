import Latin
import Study
import Testing
import WordStore

@testable import Library

struct ReadingTests {
  private static let text = "[1] Rēx cum Gallīs XII legēs legit. [2] Regis xqzt legis."

  private let test: TestLibrary
  private var library: Library { test.library }

  init() throws {
    test = try TestLibrary([
      Wording(latin: "cum", meaning: "with", lesson: "1"),
      Wording(latin: "lēx, lēgis, f.", meaning: "law", lesson: "2"),
      Wording(latin: "legō, legere, lēgī, lēctum", meaning: "read", lesson: "2"),
      Wording(latin: "rēx, rēgis, m.", meaning: "king", lesson: "3"),
    ])
    try test.library.change(.dictionary, to: "off")
  }

  private func reading() throws -> Reading { try Reading(Passage(Self.text), in: library) }

  private func unknown() throws -> [String] {
    try reading().unknownWords.map(\.lemma.entry.headword)
  }

  @Test func `names and numerals are not counted`() throws {
    let reading = try reading()
    #expect([reading.coverage.tokens, reading.coverage.recognized] == [7, 6])
    #expect(reading.words.map(\.count) == [2, 1, 2, 1])
    #expect(reading.unrecognized == ["xqzt"])
  }

  @Test func `a word is known once it has passed into review, and not before`() throws {
    let session = try test.review()
    try session.answer(.easy)
    try session.answer(.good)
    #expect(try unknown() == ["rēx", "lēx", "legō"])
  }

  @Test func `lessons can be marked as known and unmarked`() throws {
    let lessons = TermFilter(lessons: .written("1-2"))
    #expect(try library.setKnown(true, in: test.deck, lessons) == KnownChange(named: 3, changed: 3))
    #expect(try unknown() == ["rēx"])
    #expect(try reading().coverage.percentKnown == 57)
    try library.setKnown(false, in: test.deck, lessons)
    #expect(try reading().startsFromNothing)
  }

  @Test(arguments: ["regem\nlegere, lego, legi\tread\n", "Rēx nōn legit, sed rēgem legunt."])
  func `a list or a text names known words`(text: String) throws {
    #expect(try library.setKnown(true, wordsOf: text).changed == 2)
    #expect(try unknown() == ["cum", "lēx"])
  }

  @Test func `another reading can be chosen in one place`() throws {
    let reading = try reading()
    reading.chooseNextMatch(ofToken: 8)
    #expect(reading.match(ofToken: 8)?.lemma.wording.meaning == "read")
    #expect(reading.words.map(\.count) == [2, 1, 1, 2])
  }

  @Test func `unknown words are saved once, in order, each with its sentence`() throws {
    try library.setKnown(true, in: test.deck, TermFilter(lessons: .written("1")))
    let deck = try #require(try reading().saveUnknownWords(toDeckNamed: "Passage").deck)
    var saved: [Wording] = []
    try test.store.forEachTerm(in: deck.key) { saved.append($0.wording) }
    #expect(saved.map(\.meaning) == ["king", "law", "read"])
    #expect(saved[0].note == "Rēx cum Gallīs XII legēs legit.")
    #expect(try reading().saveUnknownWords(toDeckNamed: "Passage").added == 0)
  }

  @Test func `marking lessons is offered once`() throws {
    #expect(try library.takeOfferToMarkKnown(for: reading()))
    #expect(try !library.takeOfferToMarkKnown(for: reading()))
  }
}
