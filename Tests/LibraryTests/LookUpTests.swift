import Latin
import Study
import Testing
import WordStore

@testable import Library

struct LookUpTests {
  private let test: TestLibrary

  init() throws {
    test = try TestLibrary([
      Wording(latin: "lēx, lēgis, f.", meaning: "law"),
      Wording(latin: "legō, legere, lēgī, lēctum", meaning: "read"),
      Wording(latin: "at", meaning: "but"), Wording(latin: "atque, ac", meaning: "and"),
      Wording(latin: "cum", meaning: "with"), Wording(latin: "cum", meaning: "when"),
    ])
    try test.library.change(.dictionary, to: "off")
  }

  private func meanings(_ form: String) throws -> [String] {
    try LookUp([form], in: test.library)[form].map(\.lemma.wording.meaning)
  }

  @Test func `every reading is given, the likeliest first`() throws {
    #expect(try meanings("legis") == ["law", "read"])
    #expect(try meanings("cum") == ["with", "when"])
  }

  @Test func `a whole word is not split at an enclitic`() throws {
    #expect(try meanings("atque") == ["and"])
    #expect(try meanings("lexque") == ["law"])
  }

  @Test func `the index is built on first use and follows every change`() throws {
    #expect(try test.store.terms(withStem: "leg").isEmpty)
    #expect(try meanings("legum") == ["law"])
    let law = try #require(try test.store.term(test.keys[0]))
    try test.library.edit(law, to: Wording(latin: "iūs, iūris, n.", meaning: "right"))
    try test.library.add(Wording(latin: "rēx, rēgis, m.", meaning: "king"), to: test.deck.key)
    try test.library.delete(try #require(try test.store.term(test.keys[1])))
    #expect(try ["legum", "iure", "regem", "legit"].flatMap(meanings) == ["right", "king"])
  }

  @Test func `an index of another version is built again`() throws {
    _ = try test.store.indexStems(version: -1, limit: 100) { _ in ["zz"] }
    #expect(try meanings("legum") == ["law"])
    #expect(try test.store.terms(withStem: "zz").isEmpty)
  }

  @Test func `one word in two decks is one reading, in the current deck's words`() throws {
    let german = try test.library.findOrCreateDeck(named: "Z")
    try test.library.add(Wording(latin: "legere, lego, legi", meaning: "lesen"), to: german.key)
    try test.library.makeCurrent(german)
    let matches = try LookUp(["lectus"], in: test.library)["lectus"]
    #expect(matches.map { $0.lemma.wordings.map(\.meaning) } == [["lesen", "read"]])
  }

  @Test func `the vocabulary search finds an inflected form, and each term once`() throws {
    for (text, expected) in [("legibus", ["law"]), ("legis", ["law", "read"])] {
      let search = try #require(try Search(text, in: test.deck.key, of: test.library))
      while !search.isComplete { try search.advance() }
      #expect(try (0..<search.count).map { try search.term(at: $0)?.meaning } == expected)
    }
  }
}
