import ControllerKit
import Library
import Study
import TestSupport
import Testing
import WordStore

@testable import Tabella

struct CardsScreenTests {
  @Test func `space shows the meaning`() throws {
    let app = try TestApp(terms: [("rēx, rēgis, m.", "king")])
    #expect(!app.screen.contains("king"))
    app.press(.space)
    #expect(
      app.screen == """
         Latin                            1 / 1
         ╭────────────────────────────────────╮
         │               rēx                ┃ │
         │            rēgis, m.             ┃ │
         │               king               ┃ │
         │    Populus novum rēgem videt.    ┃ │
         │   The people see the new king.   │ │
         │ noun · 3rd declension              │
         ╰────────────────────────────────────╯
                 Today · 1 new · 1 min

         ↑↓ scroll  enter study  q quit  ? help
        """)
  }

  @Test func `each new card hides its meaning, unless m keeps it shown`() throws {
    let app = try TestApp()
    app.press(.space, .right)
    #expect(!app.screen.contains("water"))
    app.press("m", .left, "p")
    #expect(app.screen.contains("king") && !app.screen.contains("rēgis"))
  }

  @Test func `brackets go by lesson, and every way of turning stops at the ends`() throws {
    let app = try TestApp()
    var places: [String] = []
    for key: Key in [.left, "]", "l", "]", "]", .right, "[", "[", .end, .home, "["] {
      app.press(key)
      places.append(String(app.lines[0].suffix(5).prefix(1)))
    }
    #expect(places.joined() == "13455531511")
  }

  @Test func `a card that is turned away is freed`() throws {
    let app = try TestApp()
    weak let first = (app.topViewController as? RootViewController)?.card
    #expect(first != nil)
    app.press(.right)
    #expect(first == nil)
  }

  @Test func `a long card opens at its meaning and scrolls to the end`() throws {
    let meaning = (1...60).map { "sense\($0)" }.joined(separator: ", ")
    let app = try TestApp(terms: [("agō", meaning)])
    app.click("agō")
    #expect(app.lines[2].contains("sense1,"))
    for _ in 0..<20 { app.press(.down) }
    #expect(app.screen.contains("sense60"))
  }

  @Test func `the program comes back to the same card`() throws {
    let app = try TestApp()
    app.press(.right, .right, "m")
    let before = app.screen
    try app.relaunch()
    #expect(app.screen == before)
  }

  @Test func `x suspends a word and takes it up again`() throws {
    let app = try TestApp()
    app.press("x")
    #expect(app.screen.contains("suspended") && app.screen.contains("4 new"))
    app.press("x")
    #expect(!app.screen.contains("suspended") && app.screen.contains("5 new"))
  }

  @Test func `a plan shows its days left and its readiness`() throws {
    let app = try TestApp()
    let plan = Plan(filter: TermFilter(), questions: [.meaning], day: app.library.today + 3)
    try app.library.adopt(plan, for: app.library.deck(named: nil))
    try app.relaunch()
    #expect(app.lines[9].hasSuffix("5 new · 2 min · quiz in 3 days"))
  }

  @Test func `the first key of a new day brings the outlook up to date`() throws {
    let time = TestClock()
    let app = try TestApp(clock: Clock(now: { time.now }))
    let plan = Plan(filter: TermFilter(), questions: [.meaning], day: app.library.today + 3)
    try app.library.adopt(plan, for: app.library.deck(named: nil))
    try app.relaunch()
    time.advance(days: 1)
    app.press(.space)
    #expect(app.screen.contains("quiz in 2 days") && app.screen.contains("king"))
  }

  @Test func `an empty deck and an empty store say what to do`() throws {
    #expect(try TestApp(words: []).screen.contains("Press a to add one"))
    #expect(try TestApp(words: nil).screen.contains("Press i to import"))
  }

  @Test func `help lists the keys of the screen that it was called from`() throws {
    let app = try TestApp(columns: 80, rows: 24)
    app.press("?")
    #expect(app.screen.contains("space  Show or hide the meaning"))
    app.press(.escape, "v", "/", .f1)
    #expect(app.screen.contains("esc  End the search") && !app.screen.contains("Show or hide"))
  }

  @Test func `the toolbar is one row of the few keys that matter`() throws {
    let app = try TestApp(columns: 80, rows: 24)
    #expect(
      app.lines.suffix(2) == [
        "", " ←→ turn  space flip  enter study  d drill  v words  q quit  : more  ? help",
      ])
  }

  @Test func `a narrow card leaves out the conjugation sooner than cut it short`() throws {
    let app = try TestApp(terms: [("amō, amāre, amāvī, amātum", "love")])
    app.press("r", .enter, .space, .space, "4", .escape)
    #expect(app.lines[7].hasPrefix(" │ verb    ") && app.lines[7].contains("due in"))
  }

  @Test func `help in a text field does not offer letters as arrows`() throws {
    let app = try TestApp(columns: 80, rows: 24)
    app.press("/", .f1)
    #expect(app.screen.contains("Erase a word") && !app.screen.contains("h j k l"))
  }

  @Test func `turning over a card with a long front brings its back into view`() throws {
    let app = try TestApp(terms: [(String(repeating: "longissimus diēs ", count: 40), "a long day")]
    )
    app.press(.space)
    #expect(app.screen.contains("a long day"))
  }

  @Test func `cards turn while another program writes, and the place is kept afterwards`() throws {
    let app = try TestApp()
    try Library(path: app.library.store.file.path, bundledDeck: nil).store.write {
      app.press(.right)
      #expect(app.screen.contains("aqua") && !app.screen.contains("did not work"))
    }
    app.press(.space)
    try app.relaunch()
    #expect(app.screen.contains("aqua"))
  }
}
