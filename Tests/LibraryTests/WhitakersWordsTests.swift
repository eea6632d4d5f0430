import FoundationEssentials
import Glibc
import Latin
import Study
import TestSupport
import Testing

@testable import Library

struct WhitakersWordsTests {
  private static let isInstalled = (try? WhitakersWords().matches(for: ["et"])) != nil

  private func entries(_ word: String, _ answer: String) -> [String] {
    WhitakersAnswer(to: word, answer.split(separator: "\n")).matches.map(\.lemma.wording.latin)
  }

  /// A library whose dictionary is a script, or without one is not installed.
  private func library(script: String?) throws -> TestLibrary {
    let test = try TestLibrary([Wording(latin: "rēx, rēgis, m.", meaning: "king")])
    if let script { chmod(try test.folder.write("whitakers-words", "#!/bin/sh\n" + script), 0o700) }
    test.library.dictionary = WhitakersWords(searchPath: test.folder.path)
    return test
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
    let matches = WhitakersAnswer(to: "fatigatis", answer.split(separator: "\n")).matches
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

  @Test func `it is asked once, without macrons, and only for words outside the decks`() throws {
    let test = try library(script: #"cat "$1" >> "$0.log"; cp "$1" "$2""#)
    let found = try LookUp(["rēgem", "ātrium", "Ātrium", "#x", "zzz"], in: test.library)
    #expect(found.dictionaryProblem == nil)
    let asked = try String(contentsOfFile: test.folder.path("whitakers-words.log"), encoding: .utf8)
    #expect(asked == "atrium\nzz\n")
  }

  @Test(arguments: [
    (nil, WhitakersWords.Problem.notInstalled), ("exit 3", .failed("did not run to its end")),
    (#"echo nonsense > "$2""#, .failed("gave an unreadable answer")),
  ])
  func `without it the decks still answer`(script: String?, problem: WhitakersWords.Problem) throws
  {
    let test = try library(script: script)
    let found = try LookUp(["regem", "atrium"], in: test.library)
    #expect(found["regem"].count == 1)
    #expect(found.dictionaryProblem == problem)
  }

  @Test(.enabled(if: isInstalled))
  func `the installed program is understood`() throws {
    let found = try WhitakersWords().matches(for: ["est", "xqzt", "hortīsque", "septingentos"])
    #expect(found["est"]?.first?.lemma.entry.headword == "sum")
    #expect(found["xqzt"]?.isEmpty == true)
    let garden = try #require(found["hortīsque"]?.first)
    #expect(garden.lemma.wording.latin == "hortus, horti, m.")
    #expect(garden.analysis.parses == ["dative or ablative plural"])
    #expect(garden.analysis.enclitic == .que)
    #expect(found["septingentos"]?.first?.lemma.wording.meaning == "700")
  }
}
