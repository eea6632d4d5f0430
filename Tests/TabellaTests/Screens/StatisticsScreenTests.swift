import ControllerKit
import FoundationEssentials
import Library
import Study
import Testing
import WordStore

@testable import Tabella

struct StatisticsScreenTests {
  /// Three words first seen a fortnight ago; since then one was recalled and one forgotten.
  private func studied(rows: Int = 12) throws -> TestApp {
    let app = try TestApp(rows: rows)
    let store = app.library.store
    let terms = try store.activeTerms(in: app.library.deck(named: nil).key, TermFilter())
    var generator = SeededGenerator(seed: 1)
    let reviews: [(term: Int, daysAgo: Double, Rating)] = [
      (0, 14, .easy), (1, 14, .easy), (2, 14, .easy), (0, 1, .good), (1, 0, .again),
    ]
    for (index, daysAgo, rating) in reviews {
      let old = try store.card(CardKey(terms[index], .meaning))
      let time = TestApp.noon - daysAgo * 86_400
      let card = app.library.scheduler.review(
        old, of: .meaning, rating: rating, at: time, using: &generator)
      let answer = Answer(
        question: .meaning, mode: .review, rating: rating, time: time, day: card.lastReviewDay,
        priorPhase: old?.schedule.phase, result: card.schedule)
      try store.log(answer, for: terms[index])
    }
    app.press("s")
    return app
  }

  @Test func `the first tab has today, the streak, retention and the calendar`() throws {
    #expect(
      try studied(rows: 24).screen == """
         Statistics                   All decks

         Today   Due   Lessons   Most missed
         ━━━━━─────────────────────────────────

         Today           1 answer
                         0 right, 0 new
         Streak          2 days
                         3 days in all
         True retention  50% in 30 days
                         50% in all

                    Oct     Nov       Dec
         Mon  · · · · · · · · · · · · · · · · ·
              · · · · · · · · · · · · · · · · ·
         Wed  · · · · · · · · · · · · · · · · ·
              · · · · · · · · · · · · · · · · ▒
         Fri  · · · · · · · · · · · · · · █ · ▒
              · · · · · · · · · · · · · · · ·
         Sun  · · · · · · · · · · · · · · · ·

              ░ ▒ ▓ █  up to 3 answers

         ←→ tabs  d drill most missed  ? help
        """)
  }

  @Test func `the second tab has a bar for each day`() throws {
    let app = try studied()
    app.press(.right)
    #expect(
      app.screen == """
         Statistics                       Latin
         Today   Due   Lessons   Most missed
         ────────━━━───────────────────────────
         2 today · 2 in 7 days · 2 in 30
         2 █
           █
           █
           █
           ┬──────┬──────┬──────┬──────┬─
           today  +7     +14    +21    +28

         ←→ tabs  d drill most missed  ? help
        """)
  }

  @Test func `the third tab has a bar for each lesson`() throws {
    let app = try studied()
    app.press(.right, .right)
    #expect(
      app.screen == """
         Statistics                       Latin
         Today   Due   Lessons   Most missed
         ──────────────━━━━━━━─────────────────
         █ mature  ▒ learnt  ░ seen  · new
         Lesson 1   ██████████░░░░░░░░░   50%
         Lesson 2   ▒▒▒▒▒▒▒▒▒▒·········   50%
         Lesson 10  ···················    0%




         ←→ tabs  d drill most missed  ? help
        """)
  }

  @Test func `one key drills the words that the last tab lists`() throws {
    let app = try studied()
    app.press(.left)
    #expect(app.lines[3...4] == [" Missed", " 1×  aqua, aquae, f.  water"])
    app.press("d", .space)
    #expect(app.screen.contains("0 / 1") && app.screen.contains("water"))
  }

  @Test func `before any study each tab says so, and no drill is offered`() throws {
    let app = try TestApp(columns: 80, rows: 24)
    app.press("s")
    for text in ["too early to tell", "Nothing falls due", "0% learnt", "Nothing missed yet"] {
      #expect(app.screen.contains(text) && !app.screen.contains("drill"))
      app.press(.tab)
    }
  }
}
