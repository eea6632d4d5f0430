import Latin
import Study
import Testing

@testable import WordLists

struct ColumnTests {
  @Test(arguments: [
    "", "1st,2nd,3rd,4th,English\n", "Present,Infinitive,Perfect,Supine,Meaning\n",
    "pp1,pp2,pp3,pp4,def\n",
  ])
  func `principal parts in separate columns become one entry`(header: String) throws {
    let list = try WordList(
      text: header + """
        amo,amare,amavi,amatum,love
        timeo,timere,timui,--,fear
        duco,ducere,duxi,ductum,"lead, guide"
        sum,esse,fui,,be
        """)
    #expect(
      list.pairs == [
        "amo, amare, amavi, amatum = love", "timeo, timere, timui = fear",
        "duco, ducere, duxi, ductum = lead, guide", "sum, esse, fui = be",
      ])
  }

  @Test(arguments: [
    "rex,regis,m,king\naqua,aquae,f,water\nbellum,belli,n,war\n",
    "king,rex,regis,masculine\nwater,aqua,aquae,feminine\nwar,bellum,belli,neuter\n",
    "3,rex,regis,king,M\n1,aqua,aquae,water,F\n2,bellum,belli,war,N\n",
    "Nominativ;Genitiv;Genus;Deutsch\nrex;regis;m.;king\naqua;aquae;f.;water\nbellum;belli;n.;war",
    "rex\trex, regis, m.\tking\naqua\taqua, aquae, f.\twater\nbellum\tbellum, belli, n.\twar\n",
  ])
  func `genitive and gender join the entry, and a declension is no lesson`(text: String) throws {
    let list = try WordList(text: text)
    #expect(
      list.pairs == ["rex, regis, m. = king", "aqua, aquae, f. = water", "bellum, belli, n. = war"])
    #expect(list.lessons == [nil, nil, nil])
  }

  @Test(arguments: ["", "Word\tPrincipal parts\tMeaning\n"])
  func `a headword stands in where the column of whole entries is empty`(header: String) throws {
    let list = try WordList(
      text: header + "amo\tamō, amāre\tlove\net\t\tand\nrex\trēx, rēgis\tking\nlex\tlēx, lēgis\tlaw"
    )
    #expect(list.words.map(\.latin) == ["amō, amāre", "et", "rēx, rēgis", "lēx, lēgis"])
  }

  @Test func `a genitive that is spelt as the nominative is kept`() throws {
    let list = try WordList(text: "Word,Genitive,Meaning\ncīvis,cīvis,citizen\nnāvis,nāvis,ship\n")
    #expect(list.words.map(\.latin) == ["cīvis, cīvis", "nāvis, nāvis"])
  }

  @Test func `an empty column with Latin in its name does not hide the words`() throws {
    let list = try WordList(
      text: "Entry\tLatin idiom\tMeaning\nrēx\t\tking, ruler\nlēx\t\tlaw, rule\n")
    #expect(list.pairs == ["rēx = king, ruler", "lēx = law, rule"])
  }

  @Test func `one column may hold the gender of nouns and a form of other words`() throws {
    let list = try WordList(
      text: "rēx\trēgis\tm.\tking\nlēx\tlēgis\tf.\tlaw\npāx\tpācis\tf.\tpeace\nbonus\t-a\t-um\tgood"
    )
    #expect(
      list.words.map(\.latin) == [
        "rēx, rēgis, m.", "lēx, lēgis, f.", "pāx, pācis, f.", "bonus, -a, -um",
      ])
  }

  @Test func `a header in an unknown language is not imported in silence`() throws {
    let list = try WordList(text: "Słowo,Znaczenie\nrēx,król\nlēx,prawo\n")
    #expect(list.warnings.first?.hasPrefix("Line 1 does not look like Latin") == true)
  }

  @Test func `lesson, part of speech, note and tags are found by their names`() throws {
    let list = try WordList(
      text: """
        ID,Chapter No.,English,LatinWord,Part of Speech,Latin example,Topic,Rank
        7,IV,king,rēx,Noun: 3rd declension,Rēx venit.,"War and Peace, People",12
        8,IX,love,amō,v.,,,13
        """)
    #expect(
      list.words == [
        Wording(
          latin: "rēx", meaning: "king", lesson: "IV", partOfSpeech: .noun, note: "Rēx venit.",
          tags: ["War and Peace", "People"]),
        Wording(latin: "amō", meaning: "love", lesson: "IX", partOfSpeech: .verb),
      ])
    #expect(list.reading.contains { $0.hasSuffix("left out “ID”, “Rank”.") })
  }

  @Test func `without a header they are found by their content`() throws {
    let list = try WordList(
      text: "1\trēx\tking\tnoun\t7\n2\tamō\tlove\tverb\t7\n3\tet\tand\tconj.\t8\n")
    #expect(list.lessons == ["7", "7", "8"])
    #expect(list.words.map(\.partOfSpeech) == [.noun, .verb, .conjunction])
  }

  @Test func `lessons exported as decimal numbers are whole again`() throws {
    let list = try WordList(
      text: "Latin,English,Unit\nrēx,king,1.0\nlēx,law,2.1\npāx,peace,NaN\net,and,3E+00")
    #expect(list.lessons == ["1", "2.1", nil, "3"])
  }

  @Test func `a lesson beside the first word of a group holds for the group`() throws {
    let list = try WordList(
      text: "Lesson,Latin,English\n1,rēx,king\n,lēx,law\n2,pāx,peace\n,lūx,light")
    #expect(list.lessons == ["1", "1", "2", "2"])
  }

  @Test(arguments: [
    ("Chapter IV", "Chapter IV"), ("## Stage 10 ##", "Stage 10"), ("[Lektion 3]", "Lektion 3"),
    ("Chapter 2: The family", "Chapter 2"), ("Unit 1.2 - verbs", "Unit 1.2"), ("12", "12"),
    ("Lesson Three", "Lesson 3"), ("# Caput IX", "Caput IX"), ("== Animals ==", "Animals"),
    ("Chapter 5 Vocabulary", "Chapter 5"), ("Wheelock Chapter 6", "Chapter 6"),
  ])
  func `a heading sets the lesson of what follows`(heading: String, lesson: String) throws {
    for separator in [" - ", ": ", ","] {
      let list = try WordList(
        text: "rēx\(separator)king\n\(heading)\nlēx\(separator)law\npāx\(separator)peace\n")
      #expect(list.lessons == [nil, lesson, lesson])
    }
  }

  @Test func `a heading can give the part of speech within a lesson`() throws {
    let list = try WordList(
      text: "Chapter 1\nNouns:\nrēx,king\n@ Verbs\namō,love\nChapter 2\net,and")
    #expect(list.words.map(\.partOfSpeech) == [.noun, .verb, nil])
    #expect(list.lessons == ["Chapter 1", "Chapter 1", "Chapter 2"])
  }

  @Test func `each section may have a header and columns of its own`() throws {
    let list = try WordList(
      text: """
        Nominative,Genitive,Gender,Meaning,
        rēx,rēgis,m,king,
        aqua,aquae,f,water,
        Present,Infinitive,Perfect,Supine,Meaning
        amō,amāre,amāvī,amātum,love
        """)
    #expect(
      list.pairs == [
        "rēx, rēgis, m. = king", "aqua, aquae, f. = water", "amō, amāre, amāvī, amātum = love",
      ])
  }

  @Test func `content overrules a header that is the wrong way round, and says so`() throws {
    let list = try WordList(text: "Latin,English\nking,rēx\nlaw,lēx\npeace,pāx\n")
    #expect(list.pairs.first == "rēx = king")
    #expect(list.warnings.first?.contains("--columns latin,meaning") == true)
  }

  @Test func `the user's columns overrule everything`() throws {
    let options = ListReader.Options(columns: [ColumnRole](written: "meaning, -, latin,lesson"))
    let list = try WordList(text: "rēx,x,king,3\n", options: options)
    #expect(list.words == [Wording(latin: "king", meaning: "rēx", lesson: "3")])
    #expect([ColumnRole](written: "latin,lesson") == nil)
    #expect([ColumnRole](written: "latin,meaning,colour") == nil)
  }

  @Test func `a row is never dropped for not looking Latin`() throws {
    #expect(try WordList(text: "rēx,king\nweekend,day off\nlēx,law\n").terms.count == 3)
  }

  @Test(arguments: ["am?,love\nr?x,king\nnon,not\n", "am?,love\nvoc?,call\n", "amÅ\u{8D},love\n"])
  func `destroyed macrons get a warning that says how to save`(text: String) throws {
    let warnings = try WordList(text: text).warnings
    #expect(warnings.contains { $0.contains("Macrons") && $0.contains("CSV UTF-8") })
  }

  @Test func `questions are not taken for destroyed macrons`() throws {
    #expect(try WordList(text: "cur?,why?\nubi?,where?\nquis?,who\n").warnings.isEmpty)
  }

  @Test func `Anki's text export gives plain text, subdecks as lessons, and tags`() throws {
    let list = try WordList(
      text: """
        #separator:tab
        #html:true
        #guid column:1
        #notetype column:2
        #deck column:3
        #tags column:6
        #a1\tBasic\tLatin::Verbs\t<b>moneō</b> [sound:a.wav]\tto warn<br>to advise\tconj::2 verb
        b2\tBasic\tLatin\tcum\twith &lt;abl.&gt;
        c3\tCloze\tLatin\tGallia est {{c1::omnis}}\tGaul
        """)
    #expect(
      list.words == [
        Wording(
          latin: "moneō", meaning: "to warn\nto advise", lesson: "Verbs", tags: ["conj::2", "verb"]),
        Wording(latin: "cum", meaning: "with <abl.>"),
      ])
    #expect(list.skipped == [SkippedRow(line: 9, reason: .cloze)])
  }
}
