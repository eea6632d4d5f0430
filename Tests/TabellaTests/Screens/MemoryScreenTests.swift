import ControllerKit
import Library
import Study
import TestSupport
import Testing

@testable import Tabella

struct MemoryScreenTests {
  let clock = TestClock()
  let app: TestApp

  /// The two words of the first lesson are learnt.
  init() throws {
    app = try TestApp(columns: 80, rows: 24, clock: Clock(now: { [clock] in clock.now }))
    app.press("r", .enter, .space, .space, "4", .space, .space, "4", .escape)
  }

  @Test func `a lesson is started afresh`() {
    app.give("reset")
    app.press(.right, .enter)
    #expect(app.screen.contains("Started 2 words afresh"))
    app.press("r")
    #expect(app.lines[0].hasSuffix("2 new"))
  }

  @Test func `a word that keeps lapsing is flagged once its answer shows`() {
    for _ in 1...CardStanding.lapsesOfAHardCard {
      clock.advance(days: 20)
      app.press("r", .space, "1", .space, "1", .escape)
    }
    app.press("r")
    #expect(app.lines[0].hasSuffix("2 learning"))
    app.press(.space)
    #expect(app.lines[0].hasSuffix("hard word · H helps"))
  }

  @Test func `catching up starts on today's portion, and the summary offers more`() {
    clock.advance(days: 60)
    app.give("catch up")
    #expect(app.screen.contains("2 cards are due.") && app.screen.contains("2 days, 1 a day"))
    app.press(.enter, .space, "4")
    #expect(app.screen.contains("1 due card left for later."))
    app.press("m")
    #expect(app.lines[0].hasSuffix("1 due"))
  }
}
