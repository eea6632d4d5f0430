import Study
import TestSupport
import Testing

@testable import WordLists

struct DamagedTextTests {
  @Test(arguments: [
    "lēx,\"law", "\"lēx,law", "\"lēx,\"law\"", "\"lēx\",\"law", "lēx,", ",law", "lēx",
  ])
  func `a bad row costs only itself, and is named by its line`(row: String) throws {
    let list = try WordList(text: "Latin,English\nrēx,king\n\(row)\npāx,peace\n\"lūx\",\"light\"\n")
    #expect(list.pairs == ["rēx = king", "pāx = peace", "lūx = light"])
    #expect(list.skipped.map(\.line) == [3])
  }

  @Test func `a first row without its meaning is no title`() throws {
    #expect(try WordList(text: "lēx,\nrēx,king\npāx,peace\n").skipped.map(\.line) == [1])
  }

  @Test func `two stray quotation marks do not swallow the rows between them`() throws {
    let list = try WordList(text: "rēx,king\nlēx,\"law\npāx,peace\nlūx,light\"\nnox,night\n")
    #expect(list.words.map(\.latin) == ["rēx", "pāx", "lūx", "nox"])
    #expect(list.skipped == [SkippedRow(line: 2, reason: .unclosedQuote)])
  }

  @Test func `a cell that a spreadsheet ran as a formula is named`() throws {
    let list = try WordList(text: "rēx,king\n#NAME?,and\nlēx,law\n")
    #expect(list.skipped == [SkippedRow(line: 2, reason: .formulaError("#NAME?"))])
  }

  @Test func `lines are counted through a cell with line breaks`() throws {
    let list = try WordList(text: "rēx,\"king\r\nruler\"\r\nlēx,\r\npāx,peace\r\n")
    #expect(list.pairs == ["rēx = king\nruler", "pāx = peace"])
    #expect(list.skipped.map(\.line) == [3])
  }

  @Test func `text is composed, and loses its control characters and odd spaces`() throws {
    let list = try WordList(text: "re\u{304}x\u{1B}\u{200B},\u{A0}the\u{202F} king\u{9B} \n")
    #expect(list.pairs.map { Array($0.utf8) } == [Array("rēx = the king".utf8)])
  }

  private static let german = "rex;König „x“\nfessus;müde\n"

  private static func utf16(_ text: String, bigEndian: Bool) -> [UInt8] {
    text.utf16.flatMap { unit -> [UInt8] in
      let bytes = [UInt8(unit >> 8), UInt8(unit & 0xFF)]
      return bigEndian ? bytes : bytes.reversed()
    }
  }

  private static let encoded: [[UInt8]] = [
    utf16(german, bigEndian: true), utf16(german, bigEndian: false),
    utf16("\u{FEFF}" + german, bigEndian: true), utf16("\u{FEFF}" + german, bigEndian: false),
    german.unicodeScalars.map { $0 == "„" ? 0x84 : $0 == "“" ? 0x93 : UInt8($0.value) },
  ]

  @Test(arguments: encoded)
  func `UTF-16 and Windows-1252 need no option`(bytes: [UInt8]) throws {
    #expect(try WordList(bytes: bytes).pairs == ["rex = König „x“", "fessus = müde"])
  }

  @Test func `another encoding is read when it is named`() throws {
    let bytes = Array("r".utf8) + [0xE7] + Array("x,king".utf8)
    #expect(try WordList(bytes: bytes, options: .init(encoding: "cp1257")).pairs == ["rēx = king"])
  }

  @Test func `one foreign byte does not cost a UTF-8 file its macrons`() throws {
    let list = try WordList(bytes: Array("rēx,king\nlēx,law\ntaberna,caf".utf8) + [0xE9])
    #expect(list.pairs == ["rēx = king", "lēx = law", "taberna = café"])
    #expect(list.warnings.first?.hasPrefix("Line 3") == true)
  }

  private static let refusals: [(String, ListError)] = [
    ("", ListError(.empty)), ("\u{FEFF} \n\n", ListError(.empty)),
    ("Latin,English\n", ListError(.doubt(.noWords))),
    ("%PDF-1.7", ListError(.unsupported(kind: "a PDF file"))),
    (String(repeating: "\u{1}\u{0}\u{2}", count: 99), ListError(.notAWordList)),
    (
      "rēx,king\nlēx," + String(repeating: "law ", count: 17_000), ListError(.cellTooLarge, line: 2)
    ),
    ("rēx,king\nlēx" + String(repeating: ",law", count: 1000), ListError(.tooManyColumns, line: 2)),
  ]

  @Test(arguments: refusals.indices)
  func `what cannot be read is refused with its file, line and cause`(index: Int) {
    let (text, error) = Self.refusals[index]
    #expect(throws: ListError(error.cause, file: "list.csv", line: error.line)) {
      try WordList(text: text)
    }
  }

  @Test func `an error is a sentence with a remedy`() {
    #expect(
      "\(ListError(.cellTooLarge, file: "list.csv", line: 2))"
        == "Cannot import list.csv, line 2: a cell is longer than 64 KB. Shorten it.")
  }

}

struct TextMutationTests {
  @Test(arguments: [
    "Title\nLatin,English,Lesson\n\"amō, amāre\",\"to \"\"love\"\"\",1\nrēx,king,2\nlēx,law,2\n",
    "Chapter I\n1. rēx, rēgis (m) - king\n2. et - and (et - both)\n# note\nChapter II\nlēx- law\n",
    "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nA::B\t<b>rēx</b>\tking\ta b\n",
    "amo,amare,love,like\nrex,regis,m,king\net,and\n", "rēx\nking\n\nlēx\nlaw\n",
    "3\trex\tregis\tm\tking\tnoun\t7\n1\taqua\taquae\tf\twater\tnoun\t7\n",
  ])
  func `mutated text gives clean terms or an error that names the file`(text: String) throws {
    var random = SeededGenerator(seed: text.utf8.count)
    for _ in 0..<Mutator.rounds {
      do {
        for word in try WordList(bytes: Mutator.mutate(Array(text.utf8), using: &random)).words {
          #expect(!word.latin.isEmpty && !word.meaning.isEmpty)
          #expect(word == CellText.cleaned(word))
        }
      } catch let error as ListError {
        #expect(error.file == "list.csv")
      }
    }
  }

  @Test(arguments: ["2027-01-02", "1/2/27", "02.01.2027", "2-Jan", "02. Jan"])
  func `a date that a spreadsheet made is named`(date: String) throws {
    let header = "Latin,English,Lesson\n"
    let lessons = try WordList(text: header + "rēx,king,1\nlēx,law,\(date)\n")
    #expect(lessons.warnings.count == 1 && lessons.warnings[0].hasPrefix("A lesson is a date"))
    let meanings = try WordList(text: header + "rēx,king,1\ndīmidium,\(date),1.2.3\nlēx,law,2\n")
    #expect(meanings.warnings.count == 1 && meanings.warnings[0].contains("meaning is a date"))
    #expect(try WordList(text: header + "rēx,king,\(date)\nlēx,law,\(date)\n").warnings.isEmpty)
  }
}
