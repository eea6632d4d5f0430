import Study
import Testing

@testable import WordLists

/// Lists as teachers and students keep them, with more in them than words.
struct ClassroomListTests {
  private static let words = [
    ("puella, puellae, f.", "girl"), ("amō, amāre", "to love, like"), ("rēx, rēgis, m.", "king"),
    ("-que", "and"), ("aqua, aquae, f.", "water"), ("urbs, urbis, f.", "city"),
  ]
  private static let expected = words.map { "\($0) = \($1)" }

  private static func lines(_ range: Range<Int> = 0..<6, _ line: (String, String) -> String)
    -> String
  {
    words[range].map { line($0, $1) + "\n" }.joined()
  }

  private static let headings: [(written: String, lesson: String)] = [
    ("2. Lektion", "Lektion 2"), ("Séquence 2 : Les dieux", "Séquence 2"), ("UNITÀ 2", "UNITÀ 2"),
    ("Tekst 2", "Tekst 2"), ("Lesson #2", "Lesson 2"), ("CAPITVLVM SECVNDVM", "CAPITVLVM 2"),
    ("Lectio tertia decima", "Lectio 13"), ("Book 1, Chapter 2", "Book 1, Chapter 2"),
    ("Chapter 2\tThe Trojan War\tp. 9", "Chapter 2"),
  ]

  @Test(arguments: headings)
  func `a heading sets the lesson in the way of any textbook`(written: String, lesson: String)
    throws
  {
    let list = try WordList(text: written + "\n" + Self.lines { "\($0)\t\($1)\tnoun" })
    #expect(list.pairs == Self.expected)
    #expect(list.lessons.allSatisfy { $0 == lesson })
  }

  @Test func `plain lines above runs of words are their topics`() throws {
    let rows = [0..<3, 3..<6].map { Self.lines($0) { "\($0)\t\($1)" } }
    let list = try WordList(text: "Family\n\(rows[0])\nAt the Forum\n\(rows[1])")
    #expect(list.pairs == Self.expected)
    #expect(list.lessons[2...3] == ["Family", "At the Forum"])
  }

  private static let shapes: [String] = [
    lines { "“\($0)”,“\($1)”" },
    lines { "'\($0)','\($1)'" },
    lines { "\($0)\t(\($1))" },
    lines { "\"\($0);\($1)\"" },
    lines { "\($0) ......... \($1)" },
    lines(0..<2) { "\($0) - \($1)" } + lines(2..<4) { "\($0): \($1)" }
      + lines(4..<6) { "\($0) = \($1)" },
    "Latin I - Mr. Jones - Fall\n" + lines { "\($0) - \($1)" },
    lines { "\($0) - \($1 == "to love, like" ? "to love,\n   like" : $1)" },
  ]

  @Test(arguments: shapes)
  func `marks around and between the two sides are no part of them`(text: String) throws {
    let list = try WordList(text: text)
    #expect(list.pairs == Self.expected && list.skipped.isEmpty)
  }

  @Test func `a separator between spaces outranks the same mark inside a side`() throws {
    let list = try WordList(text: Self.lines { "\($1) / \($0)" } + "él/ella / is\n")
    #expect(list.pairs.last == "is = él/ella")
  }

  @Test func `an example that quotes the word is its note`() throws {
    let rows = [("puella", "girl"), ("rex", "king"), ("servus", "slave"), ("canis", "dog")]
    let list = try WordList(text: rows.map { "\($0),Hic \($0) dormit.,\($1)\n" }.joined())
    #expect(list.pairs == rows.map { "\($0) = \($1)" })
    #expect(list.words[0].note == "Hic puella dormit.")
  }

  @Test func `derivatives before the meanings are the note, with a warning`() throws {
    let list = try WordList(
      text: "aqua,aquatic,water\nurbs,urban,city\nservus,servile,slave\nverbum,verbal,word\n")
    #expect(list.words.map(\.meaning) == ["water", "city", "slave", "word"])
    #expect(list.warnings.first?.hasSuffix("--columns latin,meaning,note.") == true)
  }

  @Test func `a column of genders may give the conjugation of verbs`() throws {
    let list = try WordList(
      text: "rēx,m,king\namō,1st,love\nbellum,n,war\nurbs,f,city\ndūcō,3rd,lead\n")
    #expect(list.words.map(\.latin) == ["rēx, m.", "amō", "bellum, n.", "urbs, f.", "dūcō"])
  }

  private static let verbs = Wording.core.filter { $0.partOfSpeech == .verb }.prefix(16)

  @Test(arguments: [["3io", "3io", "1"], ["d(ii)", "e", "e"], ["f", "f", "f", "e"]])
  func `codes of conjugations and sections are no part of an entry`(codes: [String]) throws {
    let rows = Self.verbs.enumerated().map {
      "\($1.latin)\t\($1.meaning)\t7\t\(codes[$0 % codes.count])\tverb\n"
    }
    #expect(try WordList(text: rows.joined()).words.map(\.latin) == Self.verbs.map(\.latin))
  }

  @Test func `a few idioms do not take the place of their words`() throws {
    let rows = [
      "hūc\thither\thūc et illūc", "rēx\tking", "lēx\tlaw", "pāx\tpeace", "aqua\twater",
      "terra\tland\tterrā et marī",
    ]
    let list = try WordList(text: rows.joined(separator: "\n"))
    #expect(list.words[0] == Wording(latin: "hūc", meaning: "hither", note: "hūc et illūc"))
  }

  @Test(arguments: [
    "Genitive,Nominative,English\nrēgis,rēx,king\nlēgis,lēx,law\npācis,pāx,peace\n",
    "rēgis,rēx,king\nlēgis,lēx,law\n,sed,but\npācis,pāx,peace\n",
    "Chapter 1,Latin,English\n,\"rēx, rēgis\",king\n,\"lēx, lēgis\",law\n",
  ])
  func `the headword begins the entry, whatever stands to its left`(text: String) throws {
    #expect(try WordList(text: text).pairs.prefix(2) == ["rēx, rēgis = king", "lēx, lēgis = law"])
  }

  @Test func `rows that stand the other way round are warned of`() throws {
    let list = try WordList(text: Self.lines { "\($0)\t\($1)" } + "law\tlēx\n")
    #expect(list.warnings.count == 1 && list.warnings[0].contains("“law”"))
  }

  @Test func `a closing remark is imported with a warning`() throws {
    let list = try WordList(text: Self.lines { "\($0) - \($1)" } + "Test on Friday - good luck!\n")
    #expect(
      list.warnings.count == 1 && list.warnings[0].hasPrefix("Line 7 does not look like Latin"))
  }

  private func list(ofSheets sheets: KeyValuePairs<String, [[String]]>) throws -> WordList {
    let tables = try sheets.map { name, rows in
      var table = Table(name: name)
      for (index, row) in rows.enumerated() { try table.append(row, line: index + 1) }
      return Sheet(table: table)
    }
    return try SheetReader(options: .init(), judge: .builtIn).read(tables)
  }

  @Test func `a list pasted into one column of a sheet is read as text`() throws {
    let list = try list(ofSheets: ["Words": Self.words.map { ["\($0) - \($1)"] } + [[], ["lēx"]]])
    #expect(list.pairs == Self.expected)
    #expect(list.skipped.map(\.line) == [8])
  }

  @Test func `a sheet of letters to paste is no word list`() throws {
    let letters = [["ā", "a"], ["ē", "e"], ["ī", "i"]]
    let list = try list(ofSheets: ["Words": Self.words.map { [$0, $1] }, "Macrons": letters])
    #expect(list.pairs == Self.expected && list.warnings[0].contains("Macrons"))
  }

  @Test func `the sheets of lessons come before a sheet of all the words`() throws {
    let rows = Self.words.map { [$0, $1] }
    #expect(try list(ofSheets: ["All": rows, "Stage 1": rows]).lessons.first == "Stage 1")
  }
}
