import ControllerKit
import Library
import Study
import Testing
import WordStore

@testable import Tabella

struct PlanScreenTests {
  private let app: TestApp

  init() throws {
    app = try TestApp(columns: 80, rows: 24)
  }

  private func plan() throws -> Plan? {
    try app.library.store.plans(of: app.library.deck(named: nil).key).first
  }

  @Test func `a plan takes its day, questions and lessons from the sheet`() throws {
    app.press("P")
    app.type("tue")
    #expect(app.screen.contains("Tuesday 12 January"))
    app.press(.down, .down, .down, .space, .tab, .down, .space, .enter)
    #expect(
      try plan()
        == Plan(
          filter: TermFilter(lessons: .named(["1", "2"])), questions: [.meaning, .latin],
          day: app.library.today + 4))
    #expect(
      app.screen.contains("quiz in 4 days · 0% ready") && app.screen.contains("enter each day"))
  }

  @Test func `another plan needs a name of its own, and leaves the first alone`() throws {
    app.press("P", .enter, "P", .up, .right, .down)
    app.type("feb 5")
    app.press(.enter)
    #expect(app.screen.contains("There is already a plan without a name."))
    app.press(.down)
    app.type("midterm")
    app.press(.enter, "P")
    #expect(app.screen.contains("● quiz  ○ midterm  ○ another"))
    let plans = try app.library.store.plans(of: app.library.deck(named: nil).key)
    #expect(plans.map { "\($0.name) \($0.day)" } == [" 2027-01-15", "midterm 2027-02-05"])
    app.press(.up, .right, .control("d"))
    #expect(try app.library.store.plans(of: app.library.deck(named: nil).key) == [plans[0]])
  }

  @Test func `a day that has passed is refused`() throws {
    app.press("P")
    app.type("2027-01-01")
    app.press(.enter)
    #expect(app.screen.contains("2027-01-01 has passed."))
    #expect(try plan() == nil)
  }

  @Test func `the sheet shows how a plan stands, and drops it`() throws {
    app.press("P", .enter, "P")
    #expect(app.screen.contains("0% ready · 2 cards unseen, 1 a day"))
    app.press(.control("d"))
    #expect(try plan() == nil)
    #expect(!app.screen.contains("ready"))
  }
}
