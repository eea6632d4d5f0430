import ControllerKit
import Library
import Study
import TestSupport
import Testing
import WordStore

@testable import Tabella

struct ImportScreenTests {
  private static let list = "Latin,English,Chapter\nlēx,law,1\npāx,,1\nlūx,light,2\n"

  /// The app, showing the preview of a file.
  private func previewing(_ text: String, columns: Int = 40, rows: Int = 12) throws -> TestApp {
    let app = try TestApp(columns: columns, rows: rows)
    try preview(text, in: app)
    return app
  }

  private func preview(_ text: String, in app: TestApp) throws {
    let path = try app.folder.write("quiz.csv", text)
    app.press("i")
    app.type(path)
    app.press(.enter)
  }

  private func pairs(in deck: String, of app: TestApp) throws -> [String] {
    var pairs: [String] = []
    try app.library.store.forEachTerm(in: app.library.deck(named: deck).key) {
      pairs.append($0.wording.listing)
    }
    return pairs
  }

  @Test func `the preview shows the columns and what would happen`() throws {
    let app = try previewing(Self.list, columns: 44, rows: 16)
    #expect(
      app.screen == """
         Import › quiz.csv
          Latin      meaning    lesson
          ━━━━━━━━━  ─────────  ─────────
          Latin      English    Chapter
          lēx        law        1
          pāx                   1
          lūx        light      2

          Into quiz: 2 added                     ┃
                                                 ┃
          Skipped (1)                            ┃
          line 3: “pāx” has no meaning           ┃
                                                 │
          UTF-8 text, separated by comma.        │

         enter import  space role  esc back  ? help
        """)
    #expect(try app.library.findDeck(named: "quiz") == nil)
  }

  @Test func `enter imports and opens the new deck`() throws {
    let app = try previewing(Self.list)
    app.press(.enter)
    #expect(app.topViewController is RootViewController)
    #expect(app.screen.contains("lēx") && app.screen.contains("quiz: 2 added"))
    #expect(try pairs(in: "quiz", of: app) == ["lēx: law", "lūx: light"])
  }

  @Test func `columns can be given other roles`() throws {
    let app = try previewing("rēx\tking\truler\nlēx\tlaw\tstatute\n")
    app.press(.right, .space)
    #expect(app.screen.contains("One column must be") && !app.screen.contains("enter import"))
    app.press(
      .space, .space, .space, .space, .right, .space, .space, .space, .space, .space, .enter)
    #expect(try pairs(in: "quiz", of: app) == ["rēx: ruler", "lēx: statute"])
  }

  @Test func `one key swaps Latin and meaning`() throws {
    let app = try previewing("rēx,king\n")
    app.press("s", .enter)
    #expect(try pairs(in: "quiz", of: app) == ["king: rēx"])
  }

  @Test func `separator and encoding can be overruled, and a wrong one changes nothing`() throws {
    let app = try TestApp(columns: 60, rows: 20)
    let macintosh =
      Array("rex+roi, chef\naestas+".utf8) + [0x8E] + "t".utf8 + [0x8E] + ", an\n".utf8
    app.press("i")
    app.type(try app.folder.write("quiz.csv", macintosh))
    app.press(.enter, "o", "+", .down)
    app.type("mack")
    app.press(.enter)
    #expect(app.screen.contains("no encoding named"))
    app.press(.backspace)
    app.type("intosh")
    app.press(.enter, "s", "s", .enter)
    #expect(try pairs(in: "quiz", of: app) == ["rex: roi, chef", "aestas: été, an"])
  }

  @Test func `a list can go into a deck that is there already`() throws {
    let app = try previewing(Self.list)
    app.press("d", .control("u"), "l", .tab, .enter)
    #expect(app.screen.contains("Into Latin: 2 added"))
    app.press(.enter)
    #expect(try app.library.store.decks().map(\.termCount) == [7])
  }

  @Test func `words that have gone from a list are shown, and can be suspended`() throws {
    let app = try previewing("lēx,law\nlūx,light\n", columns: 60, rows: 20)
    app.press(.enter)
    try preview("lēx,law\n", in: app)
    #expect(app.screen.contains("Gone from the list, and kept (1)"))
    app.press("p", .enter)
    let deck = try app.library.deck(named: "quiz")
    #expect(try app.library.store.activeTerms(in: deck.key, TermFilter()).count == 1)
  }

  @Test func `a file without words is shown, for its separator to be named`() throws {
    let app = try previewing("rēx+king\nlēx+law\n", columns: 60, rows: 20)
    #expect(app.screen.contains("rēx+king") && app.screen.contains("No words were found."))
    app.press("o", "+", .enter, .enter)
    #expect(try pairs(in: "quiz", of: app) == ["rēx: king", "lēx: law"])
  }

  @Test func `a bare list is offered its meanings`() throws {
    let app = try previewing("rex\nmilites\n", columns: 60, rows: 20)
    #expect(app.screen.contains("looks up the meanings") && !app.screen.contains("enter import"))
    app.press("g", .enter)
    #expect(try pairs(in: "quiz", of: app).first?.hasPrefix("rēx, rēgis, m.: king") == true)
  }

  @Test func `one key refreshes the deck from its file`() throws {
    let app = try previewing("lēx,law\n", columns: 60, rows: 20)
    app.press(.enter)
    try app.folder.write("quiz.csv", "lēx,law\nlūx,light\n")
    app.press("I")
    #expect(app.screen.contains("1 added, 1 unchanged"))
  }

  @Test func `tab completes a path, and the arrows choose among its files`() throws {
    let app = try TestApp(columns: 80, rows: 24)
    try app.folder.write("unit 1.csv", "lēx,law\n")
    try app.folder.write("unit 2.csv", "lūx,light\n")
    app.press("i")
    app.type(app.folder.path("U"))
    app.press(.tab)
    #expect(app.screen.contains(app.folder.path("unit")) && !app.screen.contains("words.sqlite"))
    app.press(.down, .enter)
    #expect(app.screen.contains("lūx"))
    app.press(.escape)
    #expect(app.screen.contains("unit 1.csv"))
  }

  @Test func `a file that cannot be read says why, and another can be chosen`() throws {
    let app = try previewing("", columns: 100, rows: 24)
    #expect(app.screen.contains("it is empty"))
    app.press(.backspace)
    #expect(!app.screen.contains("it is empty"))
  }

  @Test func `the options are on the toolbar at 80 columns`() throws {
    #expect(try previewing(Self.list, columns: 80, rows: 24).lines[23].contains("o options"))
  }

  @Test func `the preview lists the entries and meanings that were looked up`() throws {
    let app = try previewing("rex\nmilites\n", columns: 80, rows: 24)
    app.press("g")
    #expect(app.screen.contains("mīles, mīlitis, m.: soldier"))
  }

  @Test(arguments: ["i", "t"] as [Character])
  func `a file picker leaves out the store's own files`(key: Character) throws {
    let app = try TestApp(columns: 80, rows: 24)
    try app.folder.write("words.txt", "lēx,law\n")
    try Backups(of: app.library.store.file).makeDaily(on: app.library.today)
    app.press(.character(key))
    app.type(app.folder.path("w"))
    #expect(app.screen.contains("words.txt") && !app.screen.contains("sqlite"))
  }
}
