import Latin
import Testing

struct AnalysisTests {
  @Test(
    arguments: rows(
      """
      tulissent|ferō, ferre, tulī, lātum|pluperfect subjunctive active, 3rd person plural
      amāsse|amō, amāre, amāvī, amātum|perfect infinitive active
      nōrant|nōscō, nōscere, nōvī, nōtum|pluperfect indicative active, 3rd person plural
      audierit|audiō, audīre, audīvī|future perfect indicative active, 3rd person singular
      dixere|dīcō, dīcere, dīxī, dictum|perfect indicative active, 3rd person plural
      omnīs|omnis, omne|accusative plural masculine or feminine
      JUVENUM|iuvenis, iuvenis, m.|genitive plural
      adfert|afferō, afferre, attulī, allātum|present indicative active, 3rd person singular
      collocat|conlocō, -āre|present indicative active, 3rd person singular
      maxumo|magnus, -a, -um|superlative, dative or ablative singular masculine or neuter
      rempublicam|rēs pūblica, reī pūblicae, f.|accusative singular
      puellā|puella, puellae, f.|ablative singular
      lēnībat|lēniō, lēnīre|imperfect indicative active, 3rd person singular
      vinclīs|vinculum, vinculī, n.|dative or ablative plural
      dīvom|dīvus, dīvī, m.|accusative singular
      bonast|bonus, -a, -um|nominative or ablative singular feminine
      rēgibus|rēx, rēgis, m.|dative or ablative plural
      """))
  func `a form is traced to its word and parsed`(row: Substring) throws {
    let cells = row.split(separator: "|").map(String.init)
    let (word, paradigm) = (WrittenWord(cells[0]), Entry(cells[1]).paradigm)
    #expect(try #require(word.analysis(in: paradigm)).parses.contains(cells[2]))
  }

  @Test(arguments: ["que", "ne", "ve"])
  func `an enclitic is taken off`(enclitic: String) {
    let analysis = WrittenWord("rēgem" + enclitic).analysis(in: Entry("rēx, rēgis, m.").paradigm)
    #expect(analysis?.enclitic?.rawValue == enclitic)
    #expect(analysis?.parses == ["accusative singular"])
  }

  @Test func `parses that are equally likely stand as in a table`() {
    #expect(
      WrittenWord("omnis").analysis(in: Entry("omnis, omne").paradigm)?.parses == [
        "nominative singular masculine or feminine", "genitive singular, any gender",
        "accusative plural masculine or feminine",
      ])
  }

  @Test func `a participle is recognised in the superlative`() {
    let paradigm = Entry("mūniō, mūnīre, mūnīvī, mūnītum").paradigm
    #expect(
      WrittenWord("munitissimus").analysis(in: paradigm)?.forms[0].tags[.degree] == .superlative)
  }

  @Test func `in a marked word a missing macron counts too`() throws {
    let word = WrittenWord("canō")
    let verb = try #require(word.analysis(in: Entry("canō, canere").paradigm))
    let adjective = try #require(word.analysis(in: Entry("cānus, -a, -um").paradigm))
    #expect(verb.likelihood > adjective.likelihood)
  }

  @Test func `a wrong ending is no form`() {
    #expect(WrittenWord("regorum").analysis(in: Entry("rēx, rēgis, m.").paradigm) == nil)
    #expect(WrittenWord("lasse").analysis(in: Entry("lavō, lavāre, lāvī").paradigm) == nil)
  }

  @Test func `a small word is found in each of its spellings, and an adverb in its degrees`() {
    #expect(WrittenWord("abs").analysis(in: Entry("ā, ab, abs (+ abl.)").paradigm) != nil)
    let saepe = Entry("saepe", partOfSpeech: .adverb).paradigm
    #expect(WrittenWord("saepissime").analysis(in: saepe)?.parses == ["superlative"])
  }
}
