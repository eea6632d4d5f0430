import Latin
import Testing

@testable import Lexicon

struct WhitakersWordsTests {
  private static let isInstalled = (try? WhitakersWords().definitions(of: ["et"])) != nil

  private func entries(_ word: String, _ answer: String) -> [String] {
    WhitakersAnswer(to: word, answer.split(separator: "\n")).definitions.map(\.latin)
  }

  @Test func `the commonest entry comes first, and late words and guesses are dropped`() {
    let answer = """
      can.o                N      2 1 ABL S M
      canus, cani  N (2nd) M   [XXXEO]    uncommon
      grey hair;
      can.o                V      3 1 PRES ACTIVE  IND 1 S
      cano, canere, cecini, -  V (3rd)   [XXXAX]
      sing; [~ receptui => sound the retreat];
      can.o                N      2 2 ABL S N
      canum, cani  N (2nd) N   [FXXAM]    Medieval
      a tax;
      o                    SUFFIX
      makes an adverb;
      can.o                ADV    POS
      cane  ADV   [XXXAX]
      hoarily;
      """
    #expect(entries("cano", answer) == ["cano, canere, cecini", "canus, cani, m."])
  }

  @Test func `parses may stand between an entry and its meaning`() {
    let answer = """
      fatig.atis           V      1 1 PRES ACTIVE  IND 2 P
      fatigo, fatigare, fatigavi, fatigatus  V (1st)   [XXXCO]
      fatigat.is           VPAR   1 1 ABL P X PERF PASSIVE PPL
      weary;
      """
    let matches = WhitakersAnswer(to: "fatigatis", answer.split(separator: "\n")).definitions
    #expect(matches.map(\.analysis.parses.count) == [2])
  }

  @Test func `an answer for a respelt word is dropped`() {
    let answer = """
      aequ.us              ADJ    1 1 NOM S M POS
      aequus, aequa -um, aequior -or -us, aequissimus -a -um  ADJ   [XXXAO]
      level;
      """
    #expect(entries("aequus", answer) == ["aequus, aequa, -um"])
    #expect(entries("equus", answer).isEmpty)
  }

  @Test(
    .enabled(if: isInstalled),
    arguments: rows(
      """
      nequaquam|nequaquam|by no means
      disertior|disertus, diserta, disertum|eloquent
      huiusmodi|hic|this
      eiusdem|idem|same
      quivis|quivis|whoever
      area|area, areae, f.|threshing floor
      iuro|iuro, iurare, iuravi, iuratus|conspire
      faxo|facio, facere|make
      ausim|ausim|dare
      """))
  func `an answer is read whatever stands around it`(row: [Substring]) throws {
    let word = String(row[0])
    let found = try #require(try WhitakersWords().definitions(of: [word])[word]?.first)
    #expect(found.latin == row[1] && found.meaning.contains(row[2]))
    #expect(!found.meaning.contains("kludge") && !found.meaning.contains("w/-"))
  }

  @Test(.enabled(if: isInstalled), arguments: ["hii", "supermagnus"])
  func `a medieval ending or a guessed prefix gives no reading`(word: String) throws {
    #expect(try WhitakersWords().definitions(of: [word])[word]?.isEmpty == true)
  }

  @Test(.enabled(if: isInstalled))
  func `the installed program is understood`() throws {
    let found = try WhitakersWords().definitions(of: ["est", "xqzt", "hortīsque", "septingentos"])
    #expect(found["est"]?.first?.latin.hasPrefix("sum") == true)
    #expect(found["xqzt"]?.isEmpty == true)
    let garden = try #require(found["hortīsque"]?.first)
    #expect(garden.latin == "hortus, horti, m.")
    #expect(garden.analysis.parses == ["dative or ablative plural"])
    #expect(garden.analysis.enclitic == .que)
    #expect(found["septingentos"]?.first?.meaning == "700")
  }
}
