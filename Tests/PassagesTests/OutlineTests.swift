import Testing

@testable import Passages

struct OutlineTests {
  private func words(_ text: String, sections: String = "", lines: String = "") -> String {
    Passage(text, .init(sections: NumberRanges(sections), lines: NumberRanges(lines))).tokens
      .map(\.text).joined(separator: " ")
  }

  private static let poem = """
    Poeta: Carmina I

     CARMINVM LIBER PRIMVS

     1 \t 2 \t 3

    Sol oritur,
    luna fugit,

    Ventus adest,
    nauta timet,
    navis abit    5
    per mare.

    \tPoeta
    \tThe Old Library
    """

  @Test func `titles, links and a footer are no words`() {
    #expect(
      words(Self.poem) == "Sol oritur luna fugit Ventus adest nauta timet navis abit per mare")
  }

  @Test func `verses are counted, and their numbers stay out of a sentence`() {
    #expect(words(Self.poem, lines: "2,5-6") == "luna fugit navis abit per mare")
    let passage = Passage(Self.poem)
    #expect(passage.isVerse && passage.lines == 1...6)
    #expect(passage.sentence(around: 8) == "Ventus adest, nauta timet, navis abit per mare.")
  }

  @Test(arguments: [
    "sol\nluna\nventus 255\nmare", "sol\nluna\n255 ventus\nmare", "sol\nluna\nventus (255)\nmare",
  ])
  func `an extract is counted from its printed numbers`(text: String) {
    #expect(Passage(text).tokens.map(\.line) == [253, 254, 255, 256])
  }

  @Test func `each poem of a book is counted by itself`() {
    let poem = "sol\nluna\nventus 3\nmare\nterra 5\n"
    let book = "I.\n\(poem)\nII.\n\(poem)\nIII.\nnox\ndies"
    #expect(words(book, sections: "2", lines: "2-3") == "luna ventus")
    #expect(words(book, sections: "3", lines: "2") == "dies")
  }

  @Test(arguments: [
    "1\n\nMARCUS TITO S.\n\n1 Valeo. 2 Vale.\n\n2\n\nMARCUS GAIO S.\n\n1 Veni. 2 Mane.\n\n3\n\n1 Abi.",
    "1\n[1] Valeo. [2] Vale.\n2\n[1] Veni. [2] Mane.",
    "I Valeo. 2 Vale.\n3 Dormi.\n2 Veni. 2 Mane.\nCAPUT 3 1 abi 2 redi",
    "Caput I\nValeo.\nCaput II\nVeni. Mane.", "1 Valeo.\n2 Veni. Mane.",
  ])
  func `a section is the letter or the chapter, and not its paragraph`(text: String) {
    #expect(words(text, sections: "2") == "Veni Mane")
  }

  @Test func `the numbers of verses in prose stay out of a sentence`() {
    #expect(
      Passage("12 Venit rex, 13 et (14) vidit [2.1] urbem.").sentence(around: 0)
        == "Venit rex, et vidit urbem.")
  }

  @Test(arguments: ["SENATVS POPVLVSQVE\nROMANVS", "Roma", "Caesar\nRoma"])
  func `a text of nothing but capitals or names is still read`(text: String) {
    #expect(words(text) == text.split(whereSeparator: \.isWhitespace).joined(separator: " "))
  }
}
