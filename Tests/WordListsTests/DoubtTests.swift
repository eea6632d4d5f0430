import Study
import Testing

@testable import WordLists

/// Files that must not be imported on trust, and files that must.
struct DoubtTests {
  private static let doubtful: [(String, Doubt)] = [
    ("rēx\nlēx\npāx\nlūx\n", .onlyLatin), ("rēx, rēgis\nlēx, lēgis\n", .onlyLatin),
    ("Chapter 1\namo\nrex, regis, m.\nChapter 2\nres publica\nsaepe\n", .onlyLatin),
    ("Latin,English,Unit\n,king,1\n,law,2\n", .emptyColumn(title: "Latin", isLatin: true)),
    ("Latin;English;Unit\nrēx;;1\nlēx;;2\n", .emptyColumn(title: "English", isLatin: false)),
    ("noun,ancora,id.k104,41\nnoun,remus,id.k377,17\nverb,porto,id.k2,5\n", .noMeanings(column: 3)),
    ("English,Lesson\nto love,1\nking,1\nlaw,2\n", .noLatin),
    ("chien,hound\nchat,kitten\ncheval,steed\n", .noLatin),
    (
      "\\textbf{rex} & king \\\\\n\\textbf{lex} & law \\\\\n",
      .garbled(latin: "\\textbf{rex}", meaning: "king")
    ),
    ("Zorba,Pippo\nBimbo,Tonga\n", .unclearSides([.latin, .meaning])),
  ]

  @Test(arguments: doubtful)
  func `a file in doubt is refused with its cause`(text: String, doubt: Doubt) {
    #expect(throws: ListError(.doubt(doubt), file: "list.csv")) { try WordList(text: text) }
  }

  @Test(arguments: [
    "rēx – king\t\tlēx – law\npāx – peace\t\tlūx – light\n",
    "```\n{\n\"latin\": \"rēx\",\n\"english\": \"king\"\n},\n{\n\"latin\": \"lēx\",\n\"english\": \"law\"\n}\n```",
  ])
  func `words that are run together or in code are not imported on trust`(text: String) {
    let error = #expect(throws: ListError.self) { try WordList(text: text) }
    #expect(error?.explanation.hasPrefix("its words are mixed with code or run together") == true)
  }

  @Test func `the option that a refusal names settles it`() throws {
    #expect(
      "\(ListError(.doubt(.unclearSides([.latin, .meaning])), file: "a.csv"))" == """
        Cannot import a.csv: it is not clear which column is the Latin. \
        Say --columns latin,meaning or --columns meaning,latin.
        """)
    let list = try WordList(text: "Zorba,Pippo\n", options: .init(columns: [.meaning, .latin]))
    #expect(list.pairs == ["Pippo = Zorba"])
  }

  @Test(arguments: [
    "animal,animal\nlabor,labor\n", "rosa,rose\ncura,care\n",
    "computatrum,computer\ninterrete,internet\ntelephonum,phone\n",
  ])
  func `words that are like their meanings, or beyond the lexicon, are in no doubt`(text: String)
    throws
  {
    let expected = text.split(separator: "\n").map { String($0.replacing(",", with: " = ")) }
    #expect(try WordList(text: text).pairs == expected)
  }

  @Test func `a long list on alternate lines stays in step past a missing line`() throws {
    let words = Array(Wording.core.prefix(500))
    var lines = words.flatMap { [$0.latin, $0.meaning] }
    lines.remove(at: 3)
    let list = try WordList(text: lines.joined(separator: "\n"))
    #expect(list.skipped.map(\.line) == [3])
    #expect(list.words.map(\.meaning) == [words[0].meaning] + words[2...].map(\.meaning))
  }

  @Test func `an assumed encoding is a warning, and a named one is flushed`() throws {
    let bytes = Array("fessus,m".utf8) + [0xFC] + "de\nnox,night".utf8
    #expect(try WordList(bytes: bytes).warnings.contains { $0.contains("--encoding") })
    let named = try WordList(bytes: bytes, options: .init(encoding: "cp1258"))
    #expect(named.pairs == ["fessus = müde", "nox = night"] && named.warnings.isEmpty)
  }

  @Test func `a run of combining marks is cut short`() {
    let marks = String(repeating: "\u{301}\u{323}", count: 15_000)
    #expect(CellText.cleaned("x" + marks).unicodeScalars.count <= 31)
  }

  @Test(arguments: [
    "Latin\tEnglish\nbonus – melior – optimus\tgood – better – best\nmalus – peior – pessimus\tbad – worse – worst\n",
    "Latin\tEnglish\nPuer \"salvē\" inquit.\tThe boy said hello.\nRēx \"valē\" inquit.\tThe king said goodbye.\n",
    "<div>amō</div><div>amāre</div>\t<div>love</div>\n<div>rēx</div><div>rēgis</div>\t<div>king</div>\n",
  ])
  func `dashes, speech and two-line fields are no code`(text: String) throws {
    #expect(try WordList(text: text).terms.count == 2)
  }
}
