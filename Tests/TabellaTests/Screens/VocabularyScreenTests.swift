import ControllerKit
import Testing

@testable import Tabella

struct VocabularyScreenTests {
  @Test func `the list opens at the current card, and the arrows jump by letter`() throws {
    let app = try TestApp()
    app.press("v", .left)
    #expect(
      app.screen == """
         Latin · Vocabulary             5 words
         A B D M R
         ──────━───────────────────────────────
           bonus, bona, bon…  good            │
         D                                    │
           dūcō, dūcere, dū…  lead, guide     │
         M                                    ┃
         › mīles, mīlitis,…   soldier         ┃
         R                                    ┃
           rēx, rēgis, m.     king            ┃

         enter open  / search  esc back  ? help
        """)
  }

  @Test func `typing filters without macrons, and enter opens the card`() throws {
    let app = try TestApp()
    app.type("/milit")
    #expect(app.lines[0].hasSuffix("1 found") && !app.screen.contains("aqua"))
    app.press(.enter)
    #expect(app.lines[0] == " Latin · Lesson 2                 4 / 5")
  }

  @Test func `ending a search returns to the same row`() throws {
    let app = try TestApp()
    app.type("v/zzz")
    #expect(app.screen.contains("No word matches."))
    app.press(.enter, .escape)
    #expect(app.screen.contains("› rēx"))
  }

  @Test func `the list and its search come back after a kill`() throws {
    let app = try TestApp()
    app.type("v/water")
    try app.relaunch()
    #expect(app.screen.contains("/ water") && app.screen.contains("› aqua"))
  }
}
