import ControllerKit
import Library
import Study
import Testing
import WordStore

@testable import Tabella

struct BulkEditScreenTests {
  private let app: TestApp

  init() throws {
    app = try TestApp()
    app.press("v", .home)
  }

  private func terms(in deck: String = "Latin") throws -> [Term] {
    try app.library.store.terms(in: app.library.deck(named: deck).key)
  }

  @Test func `ticked words move together in their order, and u brings them back`() throws {
    app.press(.space, .end, .space)
    #expect(app.lines[0].hasSuffix("2 ticked") && app.screen.contains("[✓] rēx"))
    app.type("mQuiz")
    app.press(.tab, .tab)
    app.type("friday")
    app.press(.enter)
    #expect(
      try terms(in: "Quiz").map { $0.meaning + $0.tags.joined() } == ["kingfriday", "waterfriday"])
    #expect(app.lines[0].hasSuffix("3 words"))
    app.press("u", "y")
    #expect(try terms().map(\.wording) == TestApp.words)
    #expect(try app.library.findDeck(named: "Quiz") == nil)
  }

  @Test func `a filter shows the suspended words, and x takes them up again`() throws {
    app.press("x", .down, "x", "s", .down, .right, .right, .enter)
    #expect(app.lines[0] == " Latin · suspended              2 words")
    app.press("*", "x")
    #expect(try !terms().contains(where: \.isSuspended))
    #expect(app.screen.contains("No word fits the filter."))
  }

  @Test func `the list sorts by lesson, and drills what it shows`() {
    app.press("s", .right, .down, .down, .right, .enter)
    #expect(app.lines[1].contains("rēx") && app.lines[2].contains("aqua"))
    app.press("d", .enter)
    #expect(app.topViewController is DrillViewController && app.screen.contains("0 / 2"))
  }

  @Test func `a drill of the ticked words leaves out one that is suspended`() {
    app.press("x", .space, .space, .space, "d", .enter)
    #expect(app.topViewController is DrillViewController && app.screen.contains("0 / 2"))
  }

  @Test func `what a search found can be deleted`() throws {
    app.type("/er")
    app.press(.tab, "*", .delete, "y")
    #expect(try terms().map(\.meaning) == ["king", "good"])
  }

  @Test func `escape drops the ticks before it leaves`() {
    app.press(.space, .escape)
    #expect(app.topViewController is VocabularyListController && !app.screen.contains("[ ]"))
  }
}
