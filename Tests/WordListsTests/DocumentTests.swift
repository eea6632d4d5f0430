import Archive
import Latin
import Study
import Testing

@testable import WordLists

/// Lists in word processors' files, web pages and the JSON of other programs.
struct DocumentTests {
  private static let expected = ["rēx, rēgis = king", "lēx = law", "pāx = peace"]
  private static let rows = [["rēx, rēgis", "king"], ["lēx", "law"], ["pāx", "peace"]]

  private func list(_ parts: [String: String]) throws -> WordList {
    try WordList(bytes: ZipArchive.packing(parts.map { ($0.key, Array($0.value.utf8)) }))
  }

  @Test func `a Word table is read under its heading, with merged cells and without prose`() throws
  {
    let paragraph = { (text: String) in "<w:p><w:r><w:t>\(text)</w:t></w:r></w:p>" }
    let rows = Self.rows.enumerated().map { index, row in
      let merged = index == 0 ? "<w:vMerge w:val='restart'/>" + paragraph("noun") : "<w:vMerge/>"
      return "<w:tr>" + (row.map(paragraph) + [merged]).map { "<w:tc>\($0)</w:tc>" }.joined()
        + "</w:tr>"
    }
    let body = """
      \(paragraph("Learn these, please, by Friday."))
      <w:p><w:pPr><w:pStyle w:val="Heading2"/><w:tabs><w:tab/></w:tabs></w:pPr><w:t>Rome</w:t></w:p>
      <w:tbl>\(rows.joined())</w:tbl>
      """
    let list = try list(["word/document.xml": "<w:document>\(body)</w:document>"])
    #expect(list.pairs == Self.expected)
    #expect(list.words.allSatisfy { $0.lesson == "Rome" && $0.partOfSpeech == .noun })
  }

  private static func table(_ rows: [[String]]) -> String {
    "<table>" + rows.map { "<tr>" + $0.map { "<td>\($0)</td>" }.joined() + "</tr>\n" }.joined()
      + "</table>"
  }

  @Test func `plain lines above several tables are their lessons, unless they say the same`() throws
  {
    let page = { (first: String, second: String) in
      "<p>\(first)</p>\(Self.table(Self.rows))<p>\(second)</p>\(Self.table([["aqua", "water"]]))"
    }
    #expect(try WordList(text: page("War", "The sea")).lessons == ["War", "War", "War", "The sea"])
    #expect(try WordList(text: page("Learn these", "Learn these")).lessons == [nil, nil, nil, nil])
  }

  @Test func `a row whose cells hold whole columns gives a word for each line`() throws {
    let rows = Self.rows + [["aqua", "water"], ["via", "road"], ["urbs", "city"]]
    let columns = [0, 1].map { column in rows.map { $0[column] }.joined(separator: "<br>") }
    let list = try WordList(text: Self.table([["Latin", "English"], columns]))
    #expect(list.pairs == rows.map { $0.joined(separator: " = ") })
  }

  @Test(arguments: [
    "<div>\(table(rows))</div>", "<!-- saved -->\n<!DOCTYPE html>\(table(rows))",
    rows.map { "<p><b>\($0[0])</b> - \($0[1])</p>\n" }.joined(),
    rows.map { "<div>\($0[0])</div>\t<div>\($0[1])</div>\n" }.joined(),
  ])
  func `a piece of a page is told from a list whose cells hold HTML`(text: String) throws {
    #expect(try WordList(text: text).pairs == Self.expected)
  }

  @Test func `an OpenDocument text is read by its lines, without its notes`() throws {
    let lines = Self.rows.map {
      "<text:p>\($0[0])<text:tab/>\($0[1])<text:note><text:p>see p. 9</text:p></text:note></text:p>"
    }
    let parts = [
      "mimetype": "application/vnd.oasis.opendocument.text",
      "content.xml": "<office:text>\(lines.joined())</office:text>",
    ]
    #expect(try list(parts).pairs == Self.expected)
    #expect(throws: ListError(.unsupported(kind: "protected by a password"), file: "list.csv")) {
      try list(parts.merging(["META-INF/manifest.xml": "<manifest:encryption-data/>"]) { $1 })
    }
  }

  private static let pages: [String] = [
    "<table><tr><th>Latin<th>English" + rows.map { "<tr><td><b>\($0[0])</b><td>\($0[1])" }.joined()
      + "</table>",
    "<ul>" + rows.map { "<li><i>\($0[0])</i>\n  &ndash; \($0[1])</li>\n" }.joined() + "</ul>",
    "<dl>" + rows.map { "<dt>\($0[0])</dt><dd>\($0[1])</dd>" }.joined() + "</dl>",
    "<table><tr><td>" + rows.map { "\($0[0]): \($0[1])<br>" }.joined() + "</td></tr></table>",
    "<pre>" + rows.map { "\($0[0])    \($0[1])\n" }.joined() + "</pre>",
  ]

  @Test(arguments: pages)
  func `a web page gives its list, and not its menus`(body: String) throws {
    let page = """
      <!DOCTYPE html><title>Words: all</title><script>if (a<b) x = 1</script>
      <nav><a href=/>Home - start</a></nav>\(body.replacing("ē", with: "&emacr;"))
      """
    #expect(try WordList(text: page).pairs == Self.expected)
  }

  @Test(arguments: [
    #"[{"id":1,"en":"king","la":"r\u0113x, rēgis"},{"la":"lēx","en":"law"},{"la":"pāx","en":"peace"}]"#,
    #"{"rēx, rēgis": "king", "lēx": "law", "pāx": ["peace"]}"#,
    #"[["rēx, rēgis", "king"], ["lēx", "law"], ["pāx", "peace"]]"#,
    #"["rēx, rēgis - king", "lēx - law", "pāx - peace"]"#,
    #"{"rēx, rēgis": {"meaning": "king"}, "lēx": {"meaning": "law"}, "pāx": {"meaning": "peace"}}"#,
    """
    {"set": {"title": "Mine", "terms": [{"term": {"text": "rēx, rēgis"}, "definition": "king"},
      {"term": {"text": "lēx"}, "definition": "law"}, {"term": {"text": "pāx"}, "definition": "peace"}]}}
    """,
    """
    {"front": "rēx, rēgis", "back": "king"}
    {"front": "lēx", "back": "law"}
    {"front": "pāx", "back": "peace"}
    """,
  ])
  func `another program's JSON is read at whatever depth its words stand`(json: String) throws {
    #expect(try WordList(text: json).pairs == Self.expected)
  }

  @Test func `an array of records is read by its keys, and not as one long row`() throws {
    let records = Self.rows.map {
      #"{"latin": "\#($0[0])", "english": "\#($0[1])", "tags": "war"}"#
    }
    let list = try WordList(text: "[\(records.joined(separator: ","))]")
    #expect(list.pairs == Self.expected && list.words.allSatisfy { $0.tags == ["war"] })
  }

  @Test func `the groups of a JSON file are its lessons`() throws {
    let json = """
      [{"name": "War", "words": [{"latin": "rēx", "english": "king"}, {"latin": "pāx", "english": "peace"}]},
       {"name": "Stage 2", "words": [{"latin": "lēx", "english": "law"}]}]
      """
    #expect(try WordList(text: json).lessons == ["War", "War", "Stage 2"])
  }

  @Test func `a meaning of Quizlet's may have several lines`() throws {
    for text in ["rēx\tking\nruler\nlēx\tlaw\npāx\tpeace", "rēx\tking\nruler;lēx\tlaw;pāx\tpeace;"]
    {
      #expect(try WordList(text: text).pairs == ["rēx = king\nruler", "lēx = law", "pāx = peace"])
    }
  }

  @Test func `the directives of Anki's text hold for every note, of whatever type`() throws {
    let list = try WordList(
      text: """
        #separator:tab
        #notetype column:1
        #deck:Latin::Book 1::Ch 2
        #tags:quiz hard
        Basic\trēx, rēgis\tking
        Basic\tlēx\tlaw
        Reverse\tpeace\tpāx
        """)
    #expect(list.pairs == Self.expected)
    #expect(list.words.allSatisfy { $0.lesson == "Ch 2" && $0.tags == ["quiz", "hard"] })
  }

  @Test func `a word with many meanings and derivatives stays one word`() throws {
    let tall = [
      "ferō", "carry<br>bear<br>bring<br>endure<br>report<br>say",
      "refer<br>defer<br>infer<br>offer<br>differ<br>confer",
    ]
    let rows = [["Latin", "English", "Derivatives"], tall, ["rēx", "king", "regal"]]
    #expect(try WordList(text: Self.table(rows)).words.map(\.latin) == ["ferō", "rēx"])
  }
}
