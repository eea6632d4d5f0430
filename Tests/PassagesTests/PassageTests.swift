import Latin
import Testing

@testable import Passages

struct PassageTests {
  private static let text =
    "Liber\r\n[ 1 ] Rēx venit. Tum M. Tullius\tfūgit!\r\n\r\n[2a] Vidē, [et] abī."

  private func kinds(_ text: String, listing: NameFinder.Listing) -> [NameFinder.Kind] {
    let passage = Passage(text)
    return passage.tokens.indices.map { NameFinder(passage).kind(at: $0, listedAs: listing) }
  }

  @Test func `markers divide a text, and sections can be selected`() {
    #expect(Passage(Self.text).tokens.map(\.section) == [nil, 1, 1, 1, 1, 1, 1, 2, 2, 2])
    let second = Passage(Self.text, .init(sections: NumberRanges("2-5")))
    #expect(second.spans.map(second.text).joined() == "[2a] Vidē, [et] abī.")
    #expect(second.sections == [1, 2])
  }

  @Test(arguments: [
    "[I] Rēx [vi] venit.\n[ II ] Abit.", "I. Rēx venit.\nL. Catilīna\n\n  II. Abit.",
    "1. Rēx venit.\r\n2. Abit.", "[I] [1] Rēx [XV] venit. [2] Abit.",
  ])
  func `sections are numbered in the first style that the text has`(text: String) {
    let second = Passage(text, .init(sections: NumberRanges("2")))
    #expect(second.sections == [1, 2])
    #expect(second.tokens.map(\.text) == ["Abit"])
  }

  @Test func `a first name at the start of a line is no marker`() {
    #expect(Passage("C. Caesar venit.\nL. Catilīna abit.").sections.isEmpty)
  }

  @Test(arguments: [("IX", 9), ("viiii", 9), ("XLIV", 44), ("MCMXC", 1990), ("IC", nil), ("", nil)])
  func `a roman numeral has its value`(text: String, value: Int?) {
    #expect(RomanNumeral.value(of: text) == value)
  }

  @Test(arguments: ["", "x", "3-1", "1-", "1-2-3", "-"])
  func `a selection that names no section is refused`(text: String) {
    #expect(NumberRanges(text) == nil)
  }

  @Test func `the full stop of a first name does not end a sentence`() {
    #expect(Passage(Self.text).sentence(around: 6) == "Tum M. Tullius fūgit!")
  }

  @Test func `of an endless sentence only the part around the word is kept`() {
    let sentence = Passage(String(repeating: "et ", count: 500)).sentence(around: 250)
    #expect(sentence.hasPrefix("… et") && sentence.hasSuffix("et …") && sentence.count < 140)
  }

  @Test func `a capital makes a name only where it needs one`() {
    #expect(kinds("Mons Iura est. Iura", listing: .commonWord) == [.word, .name, .word, .name])
    #expect(kinds("arma cano\nLitora REGEM", listing: .commonWord).allSatisfy { $0 == .word })
    #expect(
      kinds("Dumnorix cum Dumnorige. Xq", listing: .unlisted) == [.name, .word, .name, .word])
  }

  @Test func `a text's own habits say what an opening capital means`() {
    #expect(kinds("cano\nlitora\nAeneas\nmulta", listing: .commonWord)[2] == .name)
    #expect(kinds("venit. vidit. Hannibal vicit.", listing: .unlisted)[2] == .name)
    #expect(kinds("I. Quo usque. [II 3] An vero", listing: .commonWord).allSatisfy { $0 != .name })
  }

  @Test func `a word is whole across a line's end and an editor's brackets`() {
    let passage = Passage("coniura-\r\n  tionem con<di>dit mult(um) ur\u{AD}bem (et) nunc-\nRoma")
    #expect(
      passage.tokens.map(\.text) == [
        "coniurationem", "condidit", "multum", "urbem", "et", "nunc", "Roma",
      ])
    #expect(passage.sentence(around: 0).hasPrefix("coniurationem con<di>dit mult(um) urbem (et)"))
  }

  @Test func `a search goes round, and may stop short in its last word`() {
    let passage = Passage("Iam vēnit rēx; iam uenit rēgīna.")
    #expect(passage.firstToken(matching: "jam venit, re", from: 1) == 3)
    #expect(passage.firstToken(matching: "venit rex", from: 2) == 1)
    #expect(passage.firstToken(matching: "ven rex", from: 0) == nil)
  }

  @Test func `roman numerals are told from words`() {
    #expect(
      kinds("milia VI vi CCCLXVIIII", listing: .commonWord) == [.word, .numeral, .word, .numeral])
    #expect(kinds("CUM VI MAGNA", listing: .commonWord) == [.word, .word, .word])
    #expect(kinds("xii", listing: .unlisted) == [.numeral])
  }
}
