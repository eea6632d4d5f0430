import ControllerKit
import Library
import Study
import Testing
import WordStore

@testable import Tabella

struct QuestionScreenTests {
  private let app: TestApp

  init() throws {
    app = try TestApp(columns: 80, rows: 24)
  }

  private var king: Term.Key {
    get throws { try app.library.terms(of: app.library.deck(named: nil), TermFilter())[0] }
  }

  private func drill(_ question: Question, _ answering: Answering) throws {
    let session = try DrillSession(
      of: [king], asking: question, answering: answering, in: app.library)
    try app.relaunch(.drill(session))
  }

  private func answer(_ text: String) {
    app.type(text)
    app.press(.enter)
  }

  @Test func `a review teaches a new word once, and that is no answer`() throws {
    app.press("r", .enter)
    #expect(app.screen.contains("new word") && app.screen.contains("king"))
    app.press(.space)
    #expect(app.screen.contains("meaning?") && !app.screen.contains("king"))
    #expect(try app.library.store.answers(for: king).isEmpty)
    app.press(.space, "1", "u")
    #expect(app.screen.contains("rēx") && !app.screen.contains("new word"))
  }

  @Test func `an option is picked by its number or a click`() throws {
    try drill(.meaning, .chosen)
    app.click("soldier")
    #expect(app.screen.contains("✗  soldier") && app.screen.contains("✓  king"))
    #expect(app.screen.contains("That is mīles, soldier."))
    app.press(.enter)
    let line = try #require(app.lines.first { $0.contains("  king") })
    app.press(.character(try #require(line.first { $0.isNumber })))
    #expect(try app.library.store.answers(for: king).map(\.rating) == [.again, .good])
  }

  @Test func `the smallest window holds the prompt and all four options`() throws {
    app.resize(columns: 40, rows: 12)
    try drill(.meaning, .chosen)
    #expect(app.screen.contains("rēx") && app.screen.contains("rēgis, m."))
    #expect(app.lines[6...9].map { $0.first { $0 != " " } } == ["1", "2", "3", "4"])
  }

  @Test func `a table fills as it is typed, and a line can be taken back`() throws {
    try drill(.table, .typed)
    answer("rex regis regi regem")
    #expect(app.screen.contains("gen.  regis") && app.screen.contains("› plural (nom, gen"))
    app.press(.control("b"))
    answer(" rege")
    answer("reges regium regibus reges regibus")
    #expect(app.screen.contains("The genitive plural is rēgum, not regium."))
    #expect(try app.library.store.answers(for: king).map(\.rating) == [.again])
  }

  @Test func `an overruled answer passes from then on, until it is overruled again`() throws {
    try drill(.meaning, .typed)
    answer("potentate")
    app.press("o")
    try drill(.meaning, .typed)
    answer("the potentate")
    #expect(app.screen.contains("✓ Right") && app.screen.contains("You counted this right before."))
    app.press("o")
    #expect(try app.library.store.acceptedAnswers(for: king).isEmpty)
  }

  @Test func `undoing an overruled answer forgets it`() throws {
    try drill(.meaning, .typed)
    answer("potentate")
    app.press("o", "u")
    #expect(try app.library.store.acceptedAnswers(for: king).isEmpty)
    #expect(try app.library.store.answers(for: king).isEmpty)
  }

  @Test func `the Latin is said, and its forms shown, only when that gives nothing away`() throws {
    try drill(.latin, .selfMarked)
    app.press("S", "f")
    #expect(!app.screen.contains("rēx"))
    app.press(.space, "S")
    #expect(app.screen.contains("rēx · for sound, install espeak-ng"))
    app.press("f")
    #expect(app.screen.contains("rēgibus"))
  }

  @Test func `the back of a card has the example and the derivatives of its word`() {
    #expect(!app.screen.contains("rēgem"))
    app.press(.space)
    #expect(app.screen.contains("Populus novum rēgem videt.") && app.screen.contains("→ regal"))
  }

  @Test func `the cards say their word`() {
    app.press(.right, "S")
    #expect(app.screen.contains("A-qua"))
  }
}
