import FoundationEssentials
import Study
import Testing

@testable import Library
@testable import WordStore

/// 150 words learnt and then left for two months, with ten more that are new.
struct BacklogTests {
  let test: TestLibrary
  var library: Library { test.library }

  init() throws {
    test = try TestLibrary(count: 160)
    try library.change(.newPerDay, to: "150")
    try test.finishReview()
    test.clock.advance(days: 60)
  }

  @Test func `the daily limit holds across sittings, and new words wait`() throws {
    try library.change(.reviewsPerDay, to: "100")
    try test.review().answer(.good)
    let workload = try library.workload(of: ReviewRequest(deck: test.deck.key))
    #expect([workload.due, workload.waiting, workload.new] == [99, 50, 0])
    #expect(try test.finishReview().count == 99)
    #expect(try test.finishReview().isEmpty)
    #expect(try library.workload(of: ReviewRequest(deck: test.deck.key).asking(more: 55)).new == 5)
    test.clock.advance(days: 1)
    #expect(try test.finishReview().count == 60)
  }

  @Test func `catching up takes equal portions and ends on its last day`() throws {
    #expect(try library.agenda()?.backlog?.suggestedDays == 2)
    try library.catchUp(over: 3)
    #expect(try library.agenda()?.backlog == nil)
    var portions: [Int] = []
    for _ in 1...3 {
      portions += [try test.finishReview().count, try test.finishReview().count]
      test.clock.advance(days: 1)
    }
    #expect(portions == [50, 0, 50, 0, 60, 0])
  }

  @Test func `a short review takes the card that waiting would harm most, and repeats a miss`()
    throws
  {
    let shaky = test.keys[77]
    let schedule = Schedule(
      phase: .review, memory: Memory(stability: 2, difficulty: 5), due: library.now)
    let card = Card(
      question: .meaning, schedule: schedule, lastReview: library.now - 2 * 86_400,
      lastReviewDay: library.today - 2)
    try test.store.adopt([], [card], for: shaky)
    let session = try ReviewSession(ReviewRequest(deck: test.deck.key, count: 1), in: library)
    for rating in [Rating.again, .good] {
      #expect(session.current?.term.key == shaky)
      // Another program's write makes the session gather its cards again.
      try Library(path: test.store.file.path, bundledDeck: nil).change(.retention, to: "0.9")
      try session.answer(rating)
    }
    #expect(session.current == nil)
  }

  @Test func `the minutes follow the learner's own pace`() throws {
    // 150 due cards and 10 new ones are 210 answers, at five seconds each.
    #expect(try library.agenda()?.minutes == 18)
  }

  @Test func `cards that a wrong clock reviewed come back, and are no stronger for it`() throws {
    let before = try #require(try test.store.cards(of: test.keys[0]).first)
    test.clock.advance(days: 3650)
    try test.finishReview()
    test.clock.advance(days: -3650)
    #expect(try test.finishReview { _ in .good }.count == 160)
    #expect(try test.finishReview().isEmpty)
    let after = try #require(try test.store.cards(of: test.keys[0]).first)
    #expect(after.lastReviewDay == library.today)
    #expect(after.schedule.memory.stability < 20 * before.schedule.memory.stability)
  }

  @Test func `impossible schedules are found, and mended from the answers`() throws {
    let memories = try test.cards.map(\.schedule.memory)
    try test.store.database.executeScript(
      "UPDATE card SET stability = -stability; UPDATE answer SET difficulty = 1e999 WHERE id = 1")
    #expect(try test.store.impossibleScheduleCount() == 151)
    try library.rebuildCaches()
    #expect(try test.store.impossibleScheduleCount() == 0)
    #expect(try test.cards.map(\.schedule.memory) == memories)
    try test.store.database.executeScript("UPDATE answer SET time = -5 WHERE id < 3")
    #expect(try test.store.faults() == ["2 answers with an impossible date"])
  }
}
