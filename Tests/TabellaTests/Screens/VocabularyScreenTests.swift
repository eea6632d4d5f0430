import ControllerKit
import Library
import Study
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
           dūcō           lead, guide         │
         M                                    │
         › mīles          soldier             │
         R                                    ┃
           rēx            king                ┃
         ──────────────────────────────────────
           mīles, mīlitis, m.

         / find  space tick  esc back  ? help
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

  @Test func `a narrow list shows the selected word whole, and a wide one every entry`() throws {
    let meaning = "lead, guide, bring; draw; consider, reckon; marry"
    let app = try TestApp(
      terms: [("dūcō, dūcere, dūxī, ductum", meaning), ("rēx, rēgis, m.", "king")], columns: 80,
      rows: 24)
    app.press("v")
    #expect(
      app.lines[19...21].map { $0.drop { $0 == " " } } == [
        "dūcō, dūcere, dūxī, ductum", "lead, guide, bring; draw; consider, reckon;", "marry",
      ])
    #expect(!app.screen.contains("rēgis"))
    app.resize(columns: 200, rows: 50)
    #expect(app.screen.contains("rēx, rēgis, m."))
  }

  @Test func `a search that finds nothing offers other decks, and the lexicon to add from`() throws
  {
    let app = try TestApp(columns: 80, rows: 24)
    let other = try app.library.findOrCreateDeck(named: "Other")
    try app.library.add(Wording(latin: "canis, canis, m.", meaning: "dog"), to: other.key)
    app.type("/dog")
    #expect(app.screen.contains("In “Other”") && app.screen.contains("In the lexicon"))
    app.press(.down, .enter)
    #expect(app.lines[0].hasSuffix("1 found"))
    app.press(.escape, "u", "y", "/")
    app.type("canis")
    app.press(.enter)
    #expect(app.lines[0].hasPrefix(" Other"))
  }
}
