import ControllerKit
import Library
import Study
import Testing
import WordStore

@testable import Tabella

struct DrillScreenTests {
  private func typedDrill(of latin: String, meaning: String, asking question: Question) throws
    -> TestApp
  {
    let app = try TestApp(terms: [(latin, meaning)], columns: 80, rows: 24)
    let terms = try app.library.terms(of: app.library.deck(named: nil), TermFilter())
    try app.relaunch(
      .drill(DrillSession(of: terms, asking: question, answering: .typed, in: app.library)))
    return app
  }

  @Test func `the set-up ticks the current lesson, and counts the words`() throws {
    let app = try TestApp()
    app.press("]", "d")
    #expect(app.screen.contains("[ ] Lesson 1") && app.screen.contains("[✓] Lesson 2"))
    app.click("Lesson 10")
    #expect(app.screen.contains("3 words"))
    app.press("a", "a", .enter)
    #expect(app.screen.contains("Tick at least one lesson."))
    app.press("a", .enter)
    #expect(app.lines[0].hasSuffix("0 / 5"))
  }

  @Test func `only a shown answer can be marked, and space never marks`() throws {
    let app = try TestApp(terms: [("rēx, rēgis, m.", "king")])
    app.press("d", .enter, "y", .space, .space)
    #expect(
      app.screen == """
         Drill · meaning                  0 / 1
         ──────────────────────────────────────
         ╭────────────────────────────────────╮
         │                rēx                 │
         │             rēgis, m.              │
         │                                    │
         │                king                │
         │ noun · 3rd declension     meaning? │
         ╰────────────────────────────────────╯
                 y right       n wrong

         f forms  e edit  esc back  ? help
        """)
  }

  @Test func `the summary names the missed words and drills them again`() throws {
    let app = try TestApp()
    app.press("d", .enter, .space, "n", .space, "y")
    #expect(app.lines[0].hasSuffix("round 2 · 1 / 2"))
    app.press(.space, "y")
    #expect(app.screen.contains("1 of 2 right at the first try (50%)"))
    #expect(app.screen.contains("king") != app.screen.contains("water"))
    weak let finished = app.topViewController
    app.press("d")
    #expect(app.lines[0].hasSuffix("0 / 1") && finished == nil)
  }

  @Test func `missed words can be put first in line for review`() throws {
    let app = try TestApp()
    app.press(.end, "d", .enter, .space, "n", .space, "y", "r", .escape, .home, "r", .enter)
    #expect(app.lines[0].hasPrefix(" Review") && app.screen.contains("bonus"))
  }

  @Test func `a drill comes back after a kill, and can still be undone`() throws {
    let app = try TestApp()
    app.press("d", .enter)
    let first = app.screen
    app.press(.space, "y")
    let second = app.screen
    try app.relaunch()
    #expect(app.screen == second)
    app.press("u")
    #expect(app.screen == first)
  }

  @Test func `a drill that the command line started comes back, and one that was left does not`()
    throws
  {
    let app = try TestApp()
    let other = try app.library.findOrCreateDeck(named: "Other")
    let term = try app.library.add(Wording(latin: "et", meaning: "and"), to: other.key)
    try app.library.makeCurrent(other)
    try app.relaunch(.drill(DrillSession(of: [term], in: app.library)))
    try app.relaunch()
    #expect(app.topViewController is DrillViewController)
    app.press(.escape)
    try app.relaunch()
    #expect(app.topViewController is RootViewController)
  }

  @Test func `a verdict underlines what differed`() throws {
    let app = try typedDrill(of: "dūcō, dūcere, dūxī, ductum", meaning: "lead", asking: .parts)
    app.type("du_co_, du_cere, du_si_, ductum")
    app.press(.enter)
    #expect(app.screen.contains("✗ Wrong  dūcō, dūcere, dūsī, ductum"))
    #expect(app.text(with: .underline) == "xs")
  }

  @Test func `o overrules a verdict`() throws {
    let app = try typedDrill(of: "rēx, rēgis, m.", meaning: "king", asking: .meaning)
    app.type("potentate")
    app.press(.enter, "o")
    #expect(app.screen.contains("✓ Counted right"))
    app.press(.enter)
    #expect(app.screen.contains("1 of 1 right at the first try"))
  }

  @Test func `x at a verdict suspends the word that was answered, and undo brings it back`() throws
  {
    let app = try typedDrill(of: "rēx, rēgis, m.", meaning: "king", asking: .latin)
    app.press(.enter, "x")
    #expect(app.screen.contains("No words are left"))
    app.press("u")
    app.type("rex")
    app.press(.enter)
    #expect(app.screen.contains("✓ Right") && app.screen.contains("Mind the macrons"))
  }

  @Test func `the forms that have been met are chosen in the set-up and kept`() throws {
    let app = try TestApp()
    app.press("d", .right, .right, .right, .down, .space, "a", "a", .down, .space, .enter)
    #expect(app.library.settings[.forms] == "gen")
    app.press(.enter)
    #expect(app.lines[0].hasPrefix(" Drill · forms"))
  }

  @Test func `the smallest typed drill says how to type a macron, and how to undo`() throws {
    let app = try TestApp()
    app.press("d", .right, .down, .right, .enter, .enter, .enter)
    #expect(app.screen.contains("› Latin (a_ types ā)") && app.screen.contains("ctrl-b undo"))
  }

  @Test func `the summary gives a missed word's meaning whole`() throws {
    let app = try TestApp(terms: [
      ("agō, agere, ēgī, āctum", "do, drive, lead, spend time, discuss")
    ])
    app.press("d", .enter, .space, "n", .space, "y")
    #expect(app.screen.contains("agō  do, drive, lead") && app.screen.contains("discuss"))
  }
}
