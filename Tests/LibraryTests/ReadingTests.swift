import Latin
import Passages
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

  private func reading() throws -> Reading {
    try Reading(SourceText(title: "Lēgēs", body: Self.text), in: library)
  }

  private func unknown() throws -> [String] {
    try reading().unknownWords.map(\.lemma.entry.headword)
  }

  @Test func `names and numerals are not counted`() throws {
    let reading = try reading()
    #expect([reading.coverage.tokens, reading.coverage.recognized] == [7, 6])
    #expect(reading.words.prefix(2).map(\.count) == [2, 1])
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

  @Test(arguments: ["regem\nlegere, lego, legi\tread\n", "Rēx rēgem legit, rēgēs rēgem legunt."])
  func `a list or a text names known words`(text: String) throws {
    #expect(try library.setKnown(true, wordsOf: text).changed == 2)
    #expect(try unknown() == ["cum", "lēx"])
  }

  @Test func `a correction holds in its place, in any selection, until it is taken back`() throws {
    let first = try reading()
    let rarest = try #require(first.parses.all(ofToken: 8).last)
    try first.correct(token: 8, to: rarest)
    let again = try Reading(first.text, .init(sections: NumberRanges("2")), in: library)
    let parse = try #require(again.parses.best(ofToken: 2))
    #expect(parse.lemma.id == rarest.lemma.id && parse.tags == rarest.tags && parse.isSure)
    #expect(!again.parses.corrected.contains(0))
    try again.correct(token: 2, to: nil)
    #expect(again.parses.best(ofToken: 2)?.tags != rarest.tags)
    #expect(try !reading().parses.corrected.contains(8))
  }

  @Test func `a participle and sum are explained as one tense`() throws {
    let reading = try Reading(Passage("Urbs capta est. Amātus, est"), in: library)
    #expect(
      reading.compoundTense(ofToken: 1)?.tags == [
        .perfect, .indicative, .passive, .third, .singular,
      ])
    #expect(reading.compoundTense(ofToken: 3) == nil)
  }

  @Test func `the words worth learning are those met often, or the fewest that reach a share`()
    throws
  {
    let reading = try Reading(Passage("rēgem rēx et lēgem et rēgēs et cum"), in: library)
    func headwords(_ worth: Reading.Worth) -> [String] {
      reading.unknownWords(worth).map(\.lemma.headword)
    }
    #expect(headwords(.occurring(times: 3)) == ["rēx", "et"])
    #expect(headwords(.reaching(percent: 75)) == ["rēx", "et"])
    #expect(headwords(.reaching(percent: 76)) == ["rēx", "et", "cum"])
    #expect(headwords(.reaching(percent: 100)) == headwords(.all))
  }

  @Test func `assumed lessons stand in place of what the user knows`() throws {
    try library.setKnown(true, in: test.deck, TermFilter(lessons: .written("3")))
    var assumed = AssumedWords()
    try assumed.add(TermFilter(lessons: .written("1-2")), of: test.deck, in: library)
    let reading = try Reading(reading().text, assuming: assumed, in: library)
    #expect(reading.unknownWords.map(\.lemma.headword) == ["rēx"])
  }

  @Test func `unknown words are saved once, in order, each with its sentence`() throws {
    try library.setKnown(true, in: test.deck, TermFilter(lessons: .written("1")))
    let reading = try reading()
    let deck = try #require(try reading.save(reading.unknownWords, toDeckNamed: "Passage").deck)
    var saved: [Wording] = []
    try test.store.forEachTerm(in: deck.key) { saved.append($0.wording) }
    #expect(saved.map(\.meaning) == ["king", "law", "read"])
    #expect(saved[0].note == "Rēx cum Gallīs XII legēs legit.")
    #expect(try reading.save(token: 0, toDeckNamed: "Passage").added == 0)
  }

  @Test func `a handout has the text once, and under each portion the words that are not known`()
    throws
  {
    try library.setKnown(true, in: test.deck, TermFilter(lessons: .written("3")))
    let verses =
      String(repeating: "rēx rēgem videt et rēgem vincit.\n", count: 10)
      + "<b>xqzt</b> & aquam videt"
    let reading = try Reading(SourceText(title: "A<B", body: verses), in: library)
    let page = String(decoding: reading.handout(titled: nil), as: UTF8.self)
    func count(_ text: String) -> Int { page.ranges(of: text).count }
    #expect(
      [count("<article>"), count("rēx rēgem videt"), count("<b>videō</b>"), count("<b>aqua</b>")]
        == [2, 10, 2, 1])
    #expect(
      !page.contains("king") && page.contains("&lt;b&gt;xqzt") && page.contains("<h1>A&lt;B</h1>"))
    #expect(page.contains(#"<p><span class="line">10</span>rēx"#))
  }

  @Test func `marking lessons is offered once`() throws {
    #expect(try library.takeOfferToMarkKnown(for: reading()))
    #expect(try !library.takeOfferToMarkKnown(for: reading()))
  }
}
