import Testing

@testable import WordLists

/// One list, saved and typed in the ways that people do.
struct ListShapeTests {
  private static let four = [
    ("amō, amāre", "to love"), ("petō, petere", "seek; attack"), ("rēx, rēgis, m.", "king"),
    ("et", "and, also"),
  ]
  private static let expected = four.map { "\($0) = \($1)" }

  private static func lines(_ line: (String, String) -> String) -> String {
    four.map { line($0, $1) + "\n" }.joined()
  }

  private static func numbered(_ line: (Int, String, String) -> String) -> String {
    four.enumerated().map { line($0 + 1, $1.0, $1.1) + "\n" }.joined()
  }

  private static let csv = lines { "\"\($0)\",\"\($1)\"" }
  private static let tsv = lines { "\($0)\t\($1)" }

  @Test(arguments: [
    "\t", "|", " | ", ":", ": ", " : ", " - ", " – ", "—", " -- ", "/", " / ", "=", " = ", " :: ",
    " -> ", " → ", "    ", "\t\t", " ~ ", "-", "\u{A0}–\u{A0}",
  ])
  func `any usual separator is found, whichever side comes first`(separator: String) throws {
    for text in [Self.lines { $0 + separator + $1 }, Self.lines { $1 + separator + $0 }] {
      let list = try WordList(text: text)
      #expect(list.pairs == Self.expected)
      #expect(list.warnings.isEmpty && list.skipped.isEmpty)
    }
  }

  private static let shapes: [String] = [
    csv,
    " LATIN , English \n" + csv,
    "\u{FEFF}Term,Definition\n" + csv,
    "Front,Back\n" + lines { "\"\($1)\",\"\($0)\"" },
    "Vocabulum,Significatio\n" + csv,
    "#latin,meaning\n" + csv,
    "Q,A\n" + csv,
    "Quiz 3: verbs and nouns\n,\n\nLatin,English\n" + csv + ",\n,\n",
    "Mrs Smith,Year 8\nLatin,English\n" + csv,
    "My Latin words\n==============\n" + tsv,
    "# a comment, with a comma\n// and another\n" + csv,
    "sep=;\n" + lines { "\($0);\"\($1)\"" },
    "#separator:Comma,,\n#html:false,,\n" + csv,
    "#separator:tab\n#columns:Front\tBack\n" + tsv,
    lines { "<b>\($0)</b>\t<div>\($1)</div>" },
    lines { "\"\($0)\" , \"\($1)\" " },
    lines { ",\"\($0)\",,\"\($1)\",," },
    lines { "\($0),\($1)" },
    numbered { "\($0)\t\($1)\t\($2)" },
    numbered { "\($0). \($1) - \($2)" },
    numbered { "\($0)) \($1): \($2)" },
    "#,Latin,English\n" + numbered { "\($0),\"\($1)\",\"\($2)\"" },
    lines { "- \($0) - \($1)" },
    lines { "* **\($0)**: \($1)" },
    lines { "\t• \($0) – \($1)" },
    lines { "•\t\($0) – \($1)" },
    lines { "\u{F0B7}\t\($0) – \($1)" },
    lines { "● \($0): \($1)" },
    lines { "☐ \($0) - \($1)" },
    lines { "a) \($0) - \($1)" },
    numbered { "(\($0)) \($1) - \($2)" },
    lines { #"\#($0) & \#($1) \\"# },
    lines { #"\#($0) & \#($1) \\ \hline"# },
    lines { "\($0)\t\($1);" },
    lines { "\"\($0)\": \"\($1)\"," },
    "| Latin | English |\n|:---|---|\n" + lines { "| \($0) | \($1) |" },
    lines { $0 + String(repeating: " ", count: 20 - $0.count) + $1 },
    lines { $0 + ($0.count < 8 ? "\t\t\t" : $0.count < 12 ? "\t\t" : "\t") + $1 },
    lines { "\($0)\n\($1)" },
    lines { "\($0)\n\($1)\n" },
    lines { "\($0)\n:   \($1)\n" },
    lines { "\($1)\n\($0)" },
    "Words for Friday\n" + lines { "\($0)\n\($1)" },
    lines { "\($0)\n\n\($1)\n" },
    lines { "Q: \($0)\nA: \($1)\n" },
    lines { "English: \($1)\nLatin: \($0)" },
    lines { "- [ ] _\($0)_[^1] – \($1)" } + "\n[^1]: From the book.\n",
    lines { "\u{1B}[1;31m\($0)\u{1B}[0m\t[color=red]\($1)[/color]" },
    four.map { "\($0)\t\($1);" }.joined(),
    four.map { "\($0) - \($1);" }.joined(),
    lines { "Q: \($0) A: \($1)" },
    lines { "- **\($0)** \($1)" },
    lines { "\($0)\nnoun\n\($1)\n" },
    "---\ntitle: Week 3\ntags: latin\n---\n" + lines { "- **\($0)**: \($1)" },
    lines { "\($0) \($1)" },
    four.map { "\($0)\t\($1)" }.joined(separator: ";"),
    "Latin\tEnglish\n" + tsv.split(separator: "\n").joined(separator: "\nLatin\tEnglish\n"),
    csv.split(separator: "\n").joined(separator: "\r"),
    csv.split(separator: "\n").joined(separator: "\r\r\n"),
  ]

  @Test(arguments: shapes)
  func `the same four words are read from every shape`(text: String) throws {
    let list = try WordList(text: text)
    #expect(list.pairs == Self.expected)
    #expect(list.skipped.isEmpty)
  }

  @Test(arguments: [
    ["König", "müde", "das Wasser", "lieben", "oft", "der Soldat"],
    ["roi", "fatigué", "eau", "aimer", "souvent", "soldat"],
    ["re", "stanco", "acqua", "amare", "spesso", "soldato"],
    ["rey", "cansado", "agua", "amar", "a menudo", "soldado"],
    ["koning", "moe", "water", "houden van", "vaak", "soldaat"],
    ["król", "zmęczony", "woda", "kochać", "często", "żołnierz"],
    ["царь", "усталый", "вода", "любить", "часто", "воин"],
    ["王", "疲れた", "水", "愛する", "しばしば", "兵士"],
  ])
  func `Latin without macrons is told from any other language`(meanings: [String]) throws {
    let rows = Array(zip(["rex", "fessus", "aqua", "amo", "saepe", "miles"], meanings))
    let list = try WordList(text: rows.map { "\($1);\($0)\n" }.joined())
    #expect(list.pairs == rows.map { "\($0) = \($1)" })
  }

  @Test(arguments: [
    ("rēx,king", ["rēx = king"]),
    ("verbum,word\nnōmen,name\n", ["verbum = word", "nōmen = name"]),
    ("genus,gender\nnota,note\n", ["genus = gender", "nota = note"]),
    ("Latinus,Latin\nrex,king\n", ["Latinus = Latin", "rex = king"]),
    ("caput,chapter\nliber,book\n", ["caput = chapter", "liber = book"]),
    ("fero 3 tul- lat-;I bear\nrex;king\n", ["fero 3 tul- lat- = I bear", "rex = king"]),
    ("talis, tale, Gen. talis;such\nrex;king\n", ["talis, tale, Gen. talis = such", "rex = king"]),
    ("post\tbehind the back\nrex\tking\n", ["post = behind the back", "rex = king"]),
    ("camp - castra, -orum\nditch - fossa, -ae\n", ["castra, -orum = camp", "fossa, -ae = ditch"]),
    ("ego,I\ntū,you\n", ["ego = I", "tū = you"]),
    ("ūnus,1\nduo,2\ntrēs,3\n", ["ūnus = 1", "duo = 2", "trēs = 3"]),
    ("-que,and\n-ne,?\n", ["-que = and", "-ne = ?"]),
    ("amō,love; like\npetō,seek; attack\n", ["amō = love; like", "petō = seek; attack"]),
    ("amō, amāre;love\npetō, petere;seek\n", ["amō, amāre = love", "petō, petere = seek"]),
    ("memor,mindful (takes: gen.)\net,and\n", ["memor = mindful (takes: gen.)", "et = and"]),
    ("ad\tto <+ acc.>\nab\tfrom <abl>\n", ["ad = to <+ acc.>", "ab = from <abl>"]),
    ("bonus -a -um - good\nrēx -gis m. - king", ["bonus -a -um = good", "rēx -gis m. = king"]),
    ("inquit\t\"quoth\" he\nrēx\tking\n", ["inquit = \"quoth\" he", "rēx = king"]),
  ])
  func `words that look like something else stay words`(text: String, pairs: [String]) throws {
    #expect(try WordList(text: text).pairs == pairs)
  }

  @Test func `unquoted commas in entry and meaning are sorted out by the words`() throws {
    let list = try WordList(
      text: """
        amo,amare,amavi,amatum,love,like,3
        rex,regis,m,king,3
        et,and,4
        bonus,bona,bonum,good,4
        saepe,often,frequently,4
        """)
    #expect(
      list.pairs == [
        "amo, amare, amavi, amatum = love, like", "rex, regis, m = king", "et = and",
        "bonus, bona, bonum = good", "saepe = often, frequently",
      ])
    #expect(list.lessons == ["3", "3", "4", "4", "4"])
    #expect(list.warnings.count == 1)
  }

  @Test func `a row with a separator too many or too few is mended and named`() throws {
    let regular = String(repeating: "rēx - king\n", count: 30)
    let list = try WordList(
      text: regular + "et - and (et … et - both … and)\nmūtō, mūtāre- to change\n")
    #expect(
      list.pairs.suffix(2) == ["et = and (et … et - both … and)", "mūtō, mūtāre = to change"])
    #expect(list.warnings.first?.contains("lines 31, 32") == true)
  }

  @Test func `two lists side by side are read one after the other`() throws {
    let rows = "rēx,king,,amō,love\nlēx,law,,petō,seek\npāx,peace,,dūcō,lead\nlūx,light,,,\n"
    for text in [rows, "Latin,English,,Latin,English\n" + rows] {
      #expect(
        try WordList(text: text).words.map(\.latin) == [
          "rēx", "lēx", "pāx", "lūx", "amō", "petō", "dūcō",
        ])
    }
  }

  @Test func `the counters of senses and the backslashes of a path are text`() throws {
    let senses = try WordList(
      text: "(1) love (2) like\tamō, amāre\n(1) king (2) ruler\trēx, rēgis\n")
    #expect(senses.words.map(\.meaning) == ["(1) love (2) like", "(1) king (2) ruler"])
    let paths = try WordList(text: "latin,meaning,note\n" + #"rēx,king,see \\school\latin"#)
    #expect(paths.words.map(\.note) == [#"see \\school\latin"#])
  }
}
