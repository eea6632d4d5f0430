import ControllerKit
import Library
import Study
import TestSupport
import Testing
import WordStore

@testable import Tabella

struct TodayScreenTests {
  private let time = TestClock()

  private func app(_ words: [Wording]? = TestApp.words, core: Bool = false) throws -> TestApp {
    try TestApp(
      words: words, bundledDeck: core ? .core : nil, clock: Clock(now: { [time] in time.now }))
  }

  private func review(_ deck: String, in app: TestApp, rating: Rating = .easy, count: Int = .max)
    throws
  {
    let request = ReviewRequest(deck: try app.library.deck(named: deck).key)
    let session = try ReviewSession(request, in: app.library)
    try app.library.store.write {
      while session.current != nil, session.tally.answers < count { try session.answer(rating) }
    }
  }

  @Test func `a first run offers three ways in, blocks no key, and Enter starts at once`() throws {
    let app = try app(nil, core: true)
    app.press(.right, .space)
    #expect(app.screen.contains("king") && app.screen.contains("i  Import my own word list"))
    app.press(.enter)
    #expect(app.topViewController is ReviewViewController)
    app.press(.escape)
    #expect(app.lines[9].contains("Today · 20 new") && !app.screen.contains("Import my own"))
  }

  @Test func `today takes in all decks, and when it is done says so`() throws {
    let app = try app()
    let other = try app.library.findOrCreateDeck(named: "Other")
    try app.library.add(Wording(latin: "nox, noctis, f.", meaning: "night"), to: other.key)
    try app.library.setCourse(Course(), of: app.library.deck(named: "Latin").key)
    for deck in ["Latin", "Other"] { try review(deck, in: app) }
    time.advance(days: 40)
    app.press("o")
    #expect(app.screen.contains("5 due · 5 words") && app.screen.contains("1 due · 1 word"))
    app.press(.escape)
    #expect(app.lines[9].contains("Today · 6 due · 1 min"))
    app.press(.enter)
    for _ in 1...6 { app.press(.space, "3") }
    #expect(app.screen.contains("Done for today") && app.screen.contains("t  Read a text"))
    app.press(.escape)
    #expect(app.lines[9].contains("Done for today"))
  }

  @Test func `after a long time away, Enter offers to catch up`() throws {
    let app = try app(nil, core: true)
    try app.library.change(.newPerDay, to: "150")
    try review("Core", in: app)
    time.advance(days: 60)
    try app.relaunch()
    #expect(app.lines[9].contains("150 due · enter to catch up"))
    app.press(.enter, .enter, .escape)
    #expect(app.lines[9].contains("75 due") && app.lines[9].contains("75 later"))
    try review("Core", in: app)
    app.press(.enter)
    #expect(app.screen.contains("75 due cards left") && !app.screen.contains("tomorrow"))
  }

  @Test func `the cards follow the lesson reached once, and then stay where they are left`() throws
  {
    let app = try app()
    try app.library.reach("2", in: app.library.deck(named: nil).key)
    try app.relaunch()
    #expect(app.screen.contains("dūcō"))
    app.press(.home)
    try app.relaunch()
    #expect(app.screen.contains("rēx"))
  }

  @Test func `a card that was chosen stays, although the learner has come to another lesson`()
    throws
  {
    let app = try app()
    app.press("v")
    try app.library.reach("2", in: app.library.deck(named: nil).key)
    app.press(.home, .enter)
    try app.relaunch()
    #expect(app.screen.contains("aqua"))
  }

  @Test func `a hard word says so, and its history takes a note and suspends a question`() throws {
    let app = try app(Array(TestApp.words.prefix(1)))
    for _ in 1...6 {
      try review("Latin", in: app, rating: .again, count: 1)
      time.advance(days: 1)
    }
    app.press(.space)
    #expect(app.screen.contains("hard · H helps"))
    app.press("H")
    #expect(app.screen.contains("✗✗✗✗✗✗  forgotten 5×"))
    app.type("nT. rex")
    app.press(.enter, "1")
    #expect(app.screen.contains("T. rex") && app.screen.contains("meaning · suspended"))
    #expect(try app.library.agenda()?.workload.total == 0)
  }

  @Test func `the placement quiz marks what is known, and the cards go on from there`() throws {
    let app = try app(nil, core: true)
    let first = try app.library.store.terms(in: app.library.deck(named: nil).key).prefix(300)
    let quiz = try PlacementQuiz(in: app.library, seed: 1)
    app.topViewController.present(try PlacementController(quiz: quiz))
    while let (exercise, choice) = quiz.current {
      app.type(first.contains(exercise.term) ? "\(choice.rightOption + 1)" : " ")
    }
    app.press(.enter)
    #expect((100...300).contains(try app.library.store.knownWords().count))
    #expect(!app.lines[0].contains("Lesson 1 ") && app.screen.contains("20 new"))
    app.press(.home)
    #expect(app.screen.contains("known"))
    app.press("u", "y")
    #expect(try app.library.isNewcomer() && app.library.store.knownWords().isEmpty)
  }

  @Test(arguments: [(40, 12), (50, 40), (60, 45), (80, 24)])
  func `the welcome has a phrase for each way in at any size`(columns: Int, rows: Int) throws {
    let app = try app(nil, core: true)
    app.resize(columns: columns, rows: rows)
    for way in ["enter  Start from nothing", "i  Import my own word list", "K  I know some Latin"] {
      #expect(app.screen.contains(way))
    }
    #expect(app.screen.contains("keeps words for good.") == (rows > 12))
  }
}
