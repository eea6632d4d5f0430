import Glibc
import Library
import Study
import Testing
import WordStore

struct PlanTests {
  @Test func `two plans have their words seen in time, the nearer first`() throws {
    let test = try TestLibrary(count: 60)
    let (library, today) = (test.library, test.library.today)
    try library.change(.newPerDay, to: "0")
    for (name, lessons, days) in [("", "6", 3), ("finals", "1-6", 5)] {
      let filter = TermFilter(lessons: .written(lessons))
      try library.adopt(
        Plan(name: name, filter: filter, questions: [.meaning], day: today + days), for: test.deck)
    }
    var unseen: [[Int]] = []
    for _ in 0..<4 {
      try test.finishReview()
      unseen.append(try library.planStatuses(of: test.deck.key).map(\.unseenCards))
      test.clock.advance(seconds: 86_400)
    }
    #expect(unseen == [[5, 45], [0, 30], [0, 15], [0, 0]])
  }

  @Test func `a plan brings in all that it asks before the eve, whatever the limits`() throws {
    let test = try TestLibrary(count: 130)
    try test.library.setLessonReached("1", in: test.deck)
    let plan = Plan(
      filter: TermFilter(lessons: .written("2-13")), questions: [.meaning, .latin],
      day: try test.library.quizDay("friday"))
    try test.library.adopt(plan, for: test.deck)
    var unseen: [Int?] = []
    for _ in 1...4 {
      try test.finishReview { _ in .good }
      #expect(try test.finishReview().isEmpty)
      unseen.append(try test.library.planStatus(of: test.deck.key)?.unseenCards)
      test.clock.advance(days: 1)
    }
    #expect(unseen == [160, 80, 0, 0])
    let status = try #require(try test.library.planStatus(of: test.deck.key))
    #expect((status.daysLeft, status.termCount) == (0, 120))
    #expect(status.readiness > 0.97)
    test.clock.advance(days: 1)
    #expect(try test.library.planStatus(of: test.deck.key) == nil)
  }

  @Test func `only a plan pulls forward a card that is not due`() throws {
    let test = try TestLibrary(count: 5)
    try test.finishReview()
    test.clock.advance(days: 4)
    #expect(try test.library.workload(of: ReviewRequest(deck: test.deck.key)).total == 0)
    try test.library.adopt(
      Plan(filter: TermFilter(), questions: [.meaning], day: test.library.today + 1), for: test.deck
    )
    #expect(try test.library.workload(of: ReviewRequest(deck: test.deck.key)).due == 5)
  }

  /// These figures stand in docs/studying.md.
  @Test(arguments: [
    (100, 7, [92, 98, 573, 638]), (200, 7, [62, 96, 721, 1221]), (200, 21, [96, 99, 1608, 1823]),
  ])
  func `a forgetful learner gains by a plan`(words: Int, days: Int, figures: [Int]) throws {
    let plain = try simulate(words: words, days: days, withPlan: false)
    let planned = try simulate(words: words, days: days, withPlan: true)
    #expect(planned.score > plain.score)
    #expect([plain.score, planned.score, plain.answers, planned.answers] == figures)
  }

  /// The expected score in per cent, after one review a day until the eve of the quiz.
  private func simulate(words: Int, days: Int, withPlan: Bool) throws -> (score: Int, answers: Int)
  {
    let test = try TestLibrary(count: words)
    let quiz = test.library.today + days
    if withPlan {
      try test.library.adopt(
        Plan(filter: TermFilter(), questions: [.meaning], day: quiz), for: test.deck)
    }
    var learner = ForgetfulLearner()
    var answers = 0
    for _ in 0..<days {
      answers += try test.finishReview { learner.answer($0.term.key, on: test.library.today) }.count
      test.clock.advance(days: 1)
    }
    let score = test.keys.map { learner.recall(of: $0, on: quiz) }.reduce(0, +) / Double(words)
    return (Int((score * 100).rounded()), answers)
  }
}

/// A learner whose memory halves at a steady rate, which is not how the scheduler models it.
private struct ForgetfulLearner {
  private var memories: [Term.Key: (halfLife: Double, day: StudyDay)] = [:]
  private var generator = SeededGenerator(seed: 1)

  func recall(of term: Term.Key, on day: StudyDay) -> Double {
    memories[term].map { exp2(-Double(day - $0.day) / $0.halfLife) } ?? 0
  }

  /// A first sight is missed. A later day's right answer triples the half-life; a miss only
  /// lengthens it by half.
  mutating func answer(_ term: Term.Key, on day: StudyDay) -> Rating {
    let isRight = Double.random(in: 0..<1, using: &generator) < recall(of: term, on: day)
    if let memory = memories[term] {
      if day > memory.day { memories[term] = (memory.halfLife * (isRight ? 3 : 1.5), day) }
    } else {
      memories[term] = (.random(in: 1...4, using: &generator), day)
    }
    return isRight ? .good : .again
  }
}
