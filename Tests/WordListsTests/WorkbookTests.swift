import Archive
import Testing

@testable import WordLists

struct WorkbookTests {
  static let excel: [String: String] = [
    "xl/workbook.xml": """
    <workbook xmlns:r="r"><sheets>
    <sheet name="Old" state="hidden" r:id="b"/><sheet name="Verba" r:id="a"/>
    </sheets></workbook>
    """,
    "xl/_rels/workbook.xml.rels": """
    <Relationships>
    <Relationship Id="a" Type="x/worksheet" Target="worksheets/one.xml"/>
    <Relationship Id="b" Type="x/worksheet" Target="/xl/two.xml"/>
    <Relationship Id="c" Type="x/sharedStrings" Target="strings.xml"/>
    <Relationship Id="d" Type="x/styles" Target="styles.xml"/>
    </Relationships>
    """,
    "xl/styles.xml": """
    <styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-407]d/\\ mmm"/>
    <numFmt numFmtId="165" formatCode="[Red]&quot;day&quot;\\d0"/></numFmts>
    <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
    <cellXfs><xf/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>
    """,
    "xl/strings.xml": """
    <sst><si><t>rēx</t><rPh><t>reks</t></rPh></si>
    <si><r><rPr><b/></rPr><t>ki</t></r> <r><t>ng_x000A_ruler</t></r></si></sst>
    """,
    "xl/worksheets/one.xml": """
    <x:worksheet xmlns:x="x"><x:sheetData>
    <x:row r="2"><x:c r="A2" t="s"><x:v>0</x:v></x:c><x:c r="C2" t="s"><x:v>1</x:v></x:c>
    <x:c r="D2"><x:v>1.1000000000000001</x:v></x:c><x:c r="XFD2" s="1"/></x:row>
    <x:row><x:c t="inlineStr"><x:is><x:t>vērus</x:t></x:is></x:c><x:c t="b"><x:v>1</x:v></x:c>
    <x:c><x:f>3+4</x:f><x:v>7.0</x:v></x:c></x:row>
    <x:row r="9"><x:c t="e"><x:f>-que</x:f><x:v>#NAME?</x:v></x:c></x:row>
    </x:sheetData></x:worksheet>
    """,
    "xl/two.xml": "<worksheet><sheetData/></worksheet>",
  ]

  static let openDocument: [String: String] = [
    "content.xml": """
    <office:document-content><style:style style:name="h">
    <style:table-properties table:display="false"/></style:style>
    <table:table table:name="Verba">
    <table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>
    <table:table-row table:number-rows-repeated="900000">
    <table:table-cell><office:annotation><text:p>check</text:p></office:annotation>
    <text:p>rēs<text:s/><text:span>pūblica</text:span></text:p></table:table-cell>
    <table:covered-table-cell/>
    <table:table-cell table:number-columns-repeated="2"><text:p>a</text:p><text:p>b</text:p>
    </table:table-cell><table:table-cell table:number-columns-repeated="999999999"/>
    </table:table-row>
    <table:table-row><table:table-cell><text:p>et</text:p></table:table-cell></table:table-row>
    </table:table><table:table table:name="Old" table:style-name="h"/></office:document-content>
    """
  ]

  static func sheets(_ parts: [String: String]) throws -> [Sheet] {
    let zip = try ZipArchive(ZipArchive.packing(parts.map { ($0.key, Array($0.value.utf8)) }))
    guard case .workbook(let sheets) = try OfficeFile(zip) else { return [] }
    if let problem = sheets.compactMap(\.problem).first { throw problem }
    return sheets
  }

  @Test func `an Excel sheet reads as it is shown`() throws {
    let sheets = try Self.sheets(Self.excel)
    #expect(sheets.map(\.table.name) == ["Old", "Verba"])
    #expect(sheets.map(\.isHidden) == [true, false])
    #expect(
      sheets[1].table.rows == [
        Table.Row(line: 2, cells: ["rēx", "", "king\nruler", "1.1"]),
        Table.Row(line: 3, cells: ["vērus", "true", "7"]), Table.Row(line: 9, cells: ["-que"]),
      ])
  }

  @Test(arguments: [("", "2027-01-02"), (#"<workbookPr date1904="1"/>"#, "2031-01-03")])
  func `a number is a date where its style says so`(properties: String, date: String) throws {
    var parts = Self.excel.mapValues { $0.replacing("<sheets>", with: properties + "<sheets>") }
    let cells = (0...4).map { "<c s='\($0)'><v>46389</v></c>" }.joined()
    parts["xl/two.xml"] = "<worksheet><row>\(cells)</row></worksheet>"
    #expect(
      try Self.sheets(parts)[0].table.rows[0].cells == ["46389", date, date, "dayd46389", "46389"])
  }

  @Test(arguments: [
    ("0.00", 1.1, "1.10"), ("0.0#", 1.5, "1.5"), ("\"Unit \"00", 7, "Unit 07"),
    ("#,##0", 1000, "1,000"), ("h:mm", 0.04236111111111111, "1:01"), ("[h]:mm", 1.5, "36:00"),
    ("h:mm AM/PM", 0.5, "12:00 PM"), ("# ?/?", 0.5, "1/2"), ("0%", 0.25, "25%"),
    ("General", 2, "2"),
  ])
  func `a number reads as its format shows it`(code: String, number: Double, text: String) {
    #expect(NumberFormat(code).text(of: number, countingFrom1904: false) == text)
  }

  private func list(ofRows xml: String, options: ListReader.Options = .init()) throws -> WordList {
    var parts = Self.excel.mapValues { $0.replacing("worksheets/one", with: "../XL/x/../One") }
    parts["xl/one.xml"] = "<worksheet>\(xml)</worksheet>"
    parts["xl/two.xml"] = "<worksheet><row><c r='XFD1'><v>1</v></c></row></worksheet>"
    let bytes = try ZipArchive.packing(parts.map { ($0.key, Array($0.value.utf8)) })
    return try WordList(bytes: bytes, options: options)
  }

  @Test func `merged cells fill their rows, and hidden rows and bare formulas are named`() throws {
    let cell = { (text: String) in "<c t='str'><v>\(text)</v></c>" }
    let xml = """
      <row>\(cell("ā"))\(cell("from"))</row><row>\(cell("ab"))</row>
      <row hidden="1">\(cell("rēx"))\(cell("king _xD83D__xDC51_"))</row>
      <row>\(cell("lēx"))<c><f>Z9</f></c></row><mergeCell ref="B1:B2"/>
      """
    let list = try list(ofRows: xml)
    #expect(list.pairs == ["ā = from", "ab = from", "rēx = king 👑"])
    #expect(list.skipped == [SkippedRow(line: 4, reason: .uncalculatedFormula)])
    #expect(list.warnings.contains { $0.contains("hidden") && $0.contains("line 3") })
    let decks = try self.list(ofRows: xml, options: .init(hasDeckPerSheet: true)).terms.map(\.deck)
    #expect(decks == ["Verba", "Verba", "Verba"])
  }

  @Test func `an OpenDocument cell is what its attributes say, without shapes and ruby`() throws {
    let cells = [
      "office:value='2'>", "office:string-value='light'>",
      "table:formula='of:=-que'><text:p>#NAME?</text:p>",
      "><draw:rect><text:p>x</text:p></draw:rect><text:p>lūx<text:ruby-text>luks</text:ruby-text></text:p>",
    ].map { "<table:table-cell \($0)</table:table-cell>" }
    let xml = "<table:table><table:table-row>\(cells.joined())</table:table-row></table:table>"
    #expect(
      try Self.sheets(["content.xml": xml])[0].table.rows[0].cells == ["2", "light", "-que", "lūx"])
  }

  @Test func `an OpenDocument sheet reads without its repetitions and comments`() throws {
    let sheets = try Self.sheets(Self.openDocument)
    #expect(sheets.map(\.table.name) == ["Verba", "Old"])
    #expect(sheets.map(\.isHidden) == [false, true])
    #expect(
      sheets[0].table.rows == [
        Table.Row(line: 4, cells: ["rēs pūblica", "", "a\nb", "a\nb"]),
        Table.Row(line: 900_004, cells: ["et"]),
      ])
  }

  @Test func `entities, endless nesting, endless names and vast cells are refused`() {
    let invalid = ListError(.damaged(kind: "file", detail: "its XML is invalid"))
    let nested = String(repeating: "<a>", count: 500) + String(repeating: "</a>", count: 500)
    let names = "<a>" + (0...10_000).map { "<b\($0)/>" }.joined() + "</a>"
    for xml in [#"<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>"#, nested, names, "<a>"] {
      #expect(throws: invalid) { try Self.sheets(["content.xml": xml]) }
    }
    let vast = String(repeating: "a", count: Limits.cellBytes + 1)
    #expect(throws: ListError(.cellTooLarge, line: 900_004)) {
      try Self.sheets(Self.openDocument.mapValues { $0.replacing(">et<", with: ">\(vast)<") })
    }
  }
}
