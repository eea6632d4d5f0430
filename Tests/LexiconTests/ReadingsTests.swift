import Latin
import Lexicon
import Testing

struct ReadingsTests {
  @Test(
    arguments: rows(
      """
      tulissent|ferō|pluperfect subjunctive active, 3rd person plural
      huiusce|hic|genitive singular, any gender
      nosmet|nōs|accusative plural
      semetipsum|suī|accusative
      suāpte|suus|ablative singular feminine
      quicum|quī|ablative singular masculine
      sequutus|sequor|perfect participle deponent, nominative singular masculine
      capta est|capiō|perfect indicative passive, 3rd person singular feminine
      erant missī|mittō|pluperfect indicative passive, 3rd person plural masculine
      ēst|edō|present indicative active, 3rd person singular
      servasti|servō|perfect indicative active, 2nd person singular
      exiebant|exeō|imperfect indicative active, 3rd person plural
      viden|videō|present indicative active, 2nd person singular
      Aenean|Aenēās|accusative singular
      rem publicam|rēs pūblica|accusative singular
      """))
  func `the likeliest reading of a form is its word and its parse`(row: [Substring]) throws {
    let reading = try #require(Lexicon.builtIn.readings(of: String(row[0])).first)
    #expect(reading.word.headword == row[1])
    #expect(reading.analysis.parses.contains { $0.hasSuffix(row[2]) || $0.hasPrefix(row[2]) })
  }

  @Test func `a whole word is not split at an enclitic`() {
    #expect(Lexicon.builtIn.readings(of: "ratione").map(\.analysis.enclitic) == [nil])
    #expect(Lexicon.builtIn.readings(of: "lexque").map(\.analysis.enclitic) == [.que])
  }

  @Test(arguments: ["", "xqzt", "regorum", "rex est", String(repeating: "a", count: 5000)])
  func `what is no form has no reading`(text: String) {
    #expect(Lexicon.builtIn.readings(of: text).isEmpty)
  }

  @Test func `a beginning is completed by the commonest words, a whole word first`() {
    #expect(Lexicon.builtIn.completions(of: "capel", limit: 1).map(\.headword) == ["capella"])
    #expect(Lexicon.builtIn.completions(of: "par", limit: 1).map(\.headword) == ["pār"])
  }

  @Test(arguments: [("king", "rēx"), ("ROME", "Rōma"), ("set free", "līberō")])
  func `a word is found by its meaning, the commonest first`(text: String, headword: String) {
    #expect(Lexicon.builtIn.words(meaning: text, limit: 3).map(\.headword).contains(headword))
  }

  @Test(arguments: ["", "kingd", "intransitive", "regis"])
  func `neither part of a word nor its grammar is a meaning`(text: String) {
    #expect(Lexicon.builtIn.words(meaning: text, limit: 3).isEmpty)
  }

  @Test func `est as a word of its own is no enclitic`() {
    #expect(Lexicon.builtIn.readings(of: "mea est").isEmpty)
  }
}
