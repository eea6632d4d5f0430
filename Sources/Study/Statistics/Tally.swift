/// The answers of a day, or of several, counted.
package struct Tally: Equatable, Sendable {
  package var answers: Int
  package var passes: Int
  /// The cards that had their first review.
  package var introductions: Int
  /// The reviews of cards that had passed into the review phase.
  package var tests: Int
  package var testsPassed: Int

  package init(
    answers: Int = 0, passes: Int = 0, introductions: Int = 0, tests: Int = 0, testsPassed: Int = 0
  ) {
    self.answers = answers
    self.passes = passes
    self.introductions = introductions
    self.tests = tests
    self.testsPassed = testsPassed
  }

  /// The tally of one answer.
  package init(_ answer: Answer) {
    let isTest = answer.priorPhase == .review
    self.init(
      answers: 1, passes: answer.rating.isPass ? 1 : 0,
      introductions: answer.mode == .review && answer.priorPhase == nil ? 1 : 0,
      tests: isTest ? 1 : 0, testsPassed: isTest && answer.rating.isPass ? 1 : 0)
  }

  /// The share of learnt cards that were still remembered; nil when none was asked.
  package var trueRetention: Double? {
    tests > 0 ? Double(testsPassed) / Double(tests) : nil
  }

  package static func + (a: Tally, b: Tally) -> Tally {
    Tally(
      answers: a.answers + b.answers, passes: a.passes + b.passes,
      introductions: a.introductions + b.introductions, tests: a.tests + b.tests,
      testsPassed: a.testsPassed + b.testsPassed)
  }
}
