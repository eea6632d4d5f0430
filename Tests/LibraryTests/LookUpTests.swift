import FoundationEssentials
import Glibc
import Latin
import Lexicon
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
      Wording(latin: "blandex, -icis, m.", meaning: "flatterer"),
    ])
    try test.library.change(.dictionary, to: "off")
  }

  private func meanings(_ form: String) throws -> [String] {
    try LookUp([form], in: test.library)[form].filter { !$0.lemma.terms.isEmpty }
      .map(\.lemma.wording.meaning)
  }

  /// Makes a script the outside dictionary; without one it is not installed.
  private func useDictionary(script: String?) throws {
    if let script { chmod(try test.folder.write("whitakers-words", "#!/bin/sh\n" + script), 0o700) }
    test.library.whitakersWords = WhitakersWords(searchPath: test.folder.path)
    try test.library.change(.dictionary, to: "on")
  }

  @Test func `every reading is given, the likeliest first and in the user's words`() throws {
    #expect(try meanings("legis") == ["law", "read"])
  }

  @Test func `a word that no deck has comes from the lexicon`() throws {
    let lemma = try #require(try LookUp(["capellam"], in: test.library)["capellam"].first?.lemma)
    #expect(lemma.wording.latin == "capella, capellae, f." && lemma.terms.isEmpty)
  }

  @Test func `a term outside the lexicon is found by its forms, and follows every change`() throws {
    #expect(try meanings("blandicibusque") == ["flatterer"])
    let term = try #require(try test.store.term(test.keys[2]))
    try test.library.edit(term, to: Wording(latin: "glūrō, glūrere, geglūrī", meaning: "gulp"))
    #expect(try ["blandicem", "geglurit"].flatMap(meanings) == ["gulp"])
    try test.library.delete(term)
    #expect(try meanings("glurit").isEmpty)
  }

  @Test func `one word in two decks is one reading, in the current deck's words`() throws {
    let german = try test.library.findOrCreateDeck(named: "Z")
    try test.library.add(Wording(latin: "legere, lego, legi", meaning: "lesen"), to: german.key)
    try test.library.add(
      Wording(latin: "blandex, blandicis m", meaning: "Schmeichler"), to: german.key)
    try test.library.makeCurrent(german)
    let found = try LookUp(["legunt", "blandices"], in: test.library)
    #expect(found["legunt"].map { $0.lemma.wordings.map(\.meaning) } == [["lesen", "read"]])
    #expect(
      found["blandices"].map { $0.lemma.wordings.map(\.meaning) } == [["Schmeichler", "flatterer"]])
  }

  @Test func `the vocabulary search finds an inflected form, and each term once`() throws {
    let cases = [("legibus", ["law"]), ("legis", ["law", "read"]), ("blandicum", ["flatterer"])]
    for (text, expected) in cases {
      let search = try #require(try Search(text, in: test.deck.key, of: test.library))
      while !search.isComplete { try search.advance() }
      #expect(try (0..<search.count).map { try search.term(at: $0)?.meaning } == expected)
    }
  }

  @Test func `the outside dictionary is asked once, without macrons, and only for what is lacking`()
    throws
  {
    try useDictionary(script: #"cat "$1" >> "$0.log"; cp "$1" "$2""#)
    let found = try LookUp(
      ["rēgem", "blandicem", "glūrum", "Glūrum", "Blax", "#x", "zzz"], in: test.library)
    #expect(found.dictionaryProblem == nil)
    let asked = try String(contentsOfFile: test.folder.path("whitakers-words.log"), encoding: .utf8)
    #expect(asked == "Blax\nzz\nglurum\nzz\n")
  }

  @Test(arguments: [
    (nil, "Install the package whitakers-words"), ("exit 3", "did not run to its end"),
    (#"echo nonsense > "$2""#, "gave an unreadable answer"),
  ])
  func `without the outside dictionary the lexicon still answers`(script: String?, problem: String)
    throws
  {
    try useDictionary(script: script)
    let found = try LookUp(["regem", "glurum"], in: test.library)
    #expect(found["regem"].first?.lemma.word?.headword == "rēx")
    #expect(found.dictionaryProblem?.description.contains(problem) == true)
  }

  @Test func `a card outside the lexicon does not hide the relative with -que`() throws {
    let deck = try test.library.deck(named: nil)
    try test.library.add(Wording(latin: "quaeque", meaning: "jede"), to: deck.key)
    let lemmas = try LookUp(["quaeque"], in: test.library)["quaeque"].map(\.lemma)
    #expect(lemmas.contains { $0.word == nil } && lemmas.contains { $0.word?.headword == "quī" })
  }
}
