import Testing

@testable import WordLists

/// Lists without a header, whose further columns only their content explains.
struct SplitEntryTests {
  private static let nouns = [
    ("deus", "i", "m", "god"), ("litus", "is", "n", "shore"), ("aper", "i", "m", "boar"),
    ("carmen", "is", "n", "song"), ("rosa", "ae", "f", "rose"), ("pax", "is", "f", "peace"),
    ("oculus", "i", "m", "eye"), ("caput", "is", "n", "head"),
  ]

  @Test(arguments: [",", ";", "\t"])
  func `endings without hyphens are part of the entry`(separator: String) throws {
    let text = Self.nouns.map { [$0, $1, $2, $3].joined(separator: separator) + "\n" }.joined()
    #expect(try WordList(text: text).pairs == Self.nouns.map { "\($0), \($1), \($2). = \($3)" })
  }

  @Test func `even columns are not cut by their words, however Latin the meanings look`() throws {
    let text = "rosa;ae;f;la rose\ndominus;i;m;le maître\nconsul;is;m;le consul\n"
    #expect(
      try WordList(text: text).pairs == [
        "rosa, ae, f. = la rose", "dominus, i, m. = le maître", "consul, is, m. = le consul",
      ])
  }

  @Test func `the parts may stand beyond the meaning, but a phrase there is a note`() throws {
    let parts = "dūcō|lead|dūcere, dūxī, ductum\nsequor|follow|sequī, secūtus sum\n"
    #expect(
      try WordList(text: parts).words.map(\.latin) == [
        "dūcō, dūcere, dūxī, ductum", "sequor, sequī, secūtus sum",
      ])
    let phrases = "dūcō|lead|uxōrem in mātrimōnium dūcere\nsequor|follow|ducem in bellum sequī\n"
    #expect(try WordList(text: phrases).words.map(\.latin) == ["dūcō", "sequor"])
  }

  @Test func `a column of genders with a few other forms is no division of lessons`() throws {
    let nouns = (0..<33).map { "rēx\($0),rēgis,\(["m.", "f.", "n."][$0 % 3]),king\n" }
    let others = (0..<7).map { "bonus\($0),bona,bonum,good\n" }
    let list = try WordList(text: (nouns + others).joined())
    #expect(list.pairs.first == "rēx0, rēgis, m. = king")
    #expect(list.pairs.last == "bonus6, bona, bonum = good")
  }

  @Test func `a perfect that stands among the genders stays before the supine`() throws {
    let nouns = (Self.nouns + Self.nouns).map { "\($0)|-\($1)|\($2)||\($3)\n" }.joined()
    let list = try WordList(text: nouns + "pergo|pergere|perrexi|perrectum|proceed\n||rexi||rule\n")
    #expect(list.pairs.last == "pergo, pergere, perrexi, perrectum = proceed")
    #expect(list.skipped.map(\.reason) == [.noLatin])
  }

  @Test func `a second language beyond the meaning is no part of the entry`() throws {
    let list = try WordList(text: "mensa,table,mesa\ncanis,dog,perro\nliber,book,libro\n")
    #expect(list.words.map(\.latin) == ["mensa", "canis", "liber"])
  }

  @Test func `a quoted empty cell at the end shows that the last column is real`() throws {
    let list = try WordList(
      text: """
        "carry";"porto";"portare";"portavi";"portatum"
        "see";"video";"videre";"vidi";"visum"
        "be";"sum";"esse";"fui";""
        "send";"mitto";"mittere";"misi";"missum"
        """)
    #expect(list.pairs.first == "porto, portare, portavi, portatum = carry")
    #expect(list.warnings.isEmpty)
  }

  @Test(arguments: ["lēx\t\t\tlaw", "lēx\tlaw", "\tlēx\t\tlaw"])
  func `a row with a tab more or less than the others is read`(odd: String) throws {
    let list = try WordList(text: "ad\t\tto\nbibit\t\tdrinks\n\(odd)\nclāmat\t\tshouts\net\t\tand")
    #expect(list.pairs[2] == "lēx = law" && list.words[2].note == nil && list.skipped.isEmpty)
  }

  @Test func `a row that lacks its meaning does not take its note for one`() throws {
    let text = """
      rēx|king|as in regal
      lēx||as in legal
      pāx|peace
      lūx|light
      et|and
      aqua|water|as in aquatic
      via|road
      mīles|soldier|as in military
      """
    #expect(try WordList(text: text.replacing("|", with: "\t")).skipped.map(\.line) == [2])
  }

  @Test(arguments: ["LLPSI", "https://example.org/WORD"])
  func `the name of the book, or a link, is no part of the entry`(cell: String) throws {
    let rows = Self.nouns.map { "\($0.0),\(cell.replacing("WORD", with: $0.0)),\($0.3)\n" }
    #expect(try WordList(text: rows.joined()).pairs == Self.nouns.map { "\($0.0) = \($0.3)" })
  }

  @Test func `the names of several books are no part of the entry`() throws {
    let rows = (Self.nouns + Self.nouns).enumerated().map {
      "\(["Minerva1", "Minerva2", "Fortuna"][$0 % 3]),\($1.0),\($1.3)\n"
    }
    #expect(try WordList(text: rows.joined()).words[0].latin == "deus")
  }

  @Test(arguments: ["L7", "Vocab 7", "Wortschatz 7"])
  func `a short heading sets the lesson`(heading: String) throws {
    let list = try WordList(text: "et,and\nsed,but\n\(heading)\nrēx,king\nlēx,law\n")
    #expect(list.lessons == [nil, nil, heading, heading])
  }

  @Test func `codes are lessons, and frequencies are not`() throws {
    let coded = try WordList(text: "rēx,king,L2\nlēx,law,L12\npāx,peace,L12\n")
    #expect(coded.lessons == ["L2", "L12", "L12"])
    let counted = try WordList(text: "et,and,15000\nsum,be,1400\nrēx,king,90\n")
    #expect(counted.lessons == [nil, nil, nil])
  }

  @Test func `HTML under a header is undone only where it is the rule`() throws {
    let html = try WordList(text: "Front,Back\n<b>rēx</b>,king\n<b>lēx</b>,law<br>rule\n")
    #expect(html.pairs == ["rēx = king", "lēx = law\nrule"])
    let text = try WordList(text: "Front,Back\nrēx,king\nlēx,law\ninquit,says <b>he</b>\n")
    #expect(text.pairs.last == "inquit = says <b>he</b>")
  }
}
