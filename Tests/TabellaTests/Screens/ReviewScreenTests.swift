import ControllerKit
import Library
import Study
import Testing

@testable import Tabella

struct ReviewScreenTests {
  @Test func `the first review asks for the lesson reached, and later ones do not`() throws {
    let app = try TestApp()
    app.press("r")
    #expect(app.screen.contains("‹ Lesson 1 ›"))
    app.press(.right, .enter)
    #expect(app.lines[0].hasSuffix("4 new"))
    app.press(.escape, "r")
    #expect(app.topViewController is ReviewViewController)
  }

  @Test func `each rating shows when the card would come again`() throws {
    let app = try TestApp()
    app.press("r", .enter, .space, .space)
    #expect(app.lines[8] == "   1 Again  2 Hard   3 Good   4 Easy")
    #expect(app.lines[9].hasPrefix("     1m       6m       10m"))
    app.click("Good")
    #expect(app.lines[0].hasSuffix("1 learning · 1 new"))
    app.press("u")
    #expect(app.lines[0].hasSuffix("2 new"))
  }

  @Test func `a review comes back after a kill, and ends on a summary`() throws {
    let app = try TestApp()
    app.press("r", .enter, .space, .space, "4")
    try app.relaunch()
    #expect(app.screen.contains("aqua"))
    app.press(.space, .space, "4")
    #expect(app.screen.contains("Done for today"))
    app.press(.escape)
    #expect(app.screen.contains("due in"))
  }

  @Test func `a review from the command line keeps what it was asked for`() throws {
    let app = try TestApp()
    let deck = try app.library.deck(named: nil)
    try app.relaunch(.review(ReviewRequest(deck: deck.key, questions: [.latin]), answering: .typed))
    app.press(.enter)
    try app.relaunch()
    app.press(.enter)
    #expect(app.screen.contains("king") && app.screen.contains("› Latin"))
  }

  @Test func `the summary and the cards offer the next lesson, and one key begins it`() throws {
    let app = try TestApp()
    app.press("r", .enter, .space, .space, "4", .space, .space, "4")
    #expect(app.screen.contains("N  Begin Lesson 2"))
    app.press("N")
    #expect(app.lines[0].hasSuffix("2 new") && app.screen.contains("dūcō"))
    app.press(.space, .space, "4", .space, .space, "4", .escape)
    #expect(app.screen.contains("Done for today · N begins Lesson 10"))
    app.press("N", .space, .space, "4")
    #expect(app.screen.contains("Done for today") && !app.screen.contains("N  Begin"))
    app.press(.escape)
    #expect(app.screen.contains("Done for today · enter for more"))
  }

  @Test func `no lesson is offered once the day's new words are used up`() throws {
    let app = try TestApp()
    try app.library.change(.newPerDay, to: "2")
    app.press("r", .enter, .space, .space, "4", .space, .space, "4", "N")
    #expect(app.screen.contains("Done for today") && !app.screen.contains("Lesson 2"))
  }

  @Test func `the summary says how a plan stands`() throws {
    let app = try TestApp()
    app.press("P", .enter, "r", .enter, .space, .space, "4", .space, .space, "4")
    #expect(app.screen.contains("Done for today") && app.screen.contains("quiz in 7 days · "))
  }

  @Test func `a word without a lesson is not held back by the lesson reached`() throws {
    let app = try TestApp(words: TestApp.words + [Wording(latin: "et", meaning: "and")])
    app.press("r", .enter)
    #expect(app.lines[0].hasSuffix("3 new"))
  }
}
