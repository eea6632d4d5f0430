/// The parameters that suit a learner's history, beside those that were in use.
package struct Fit: Sendable {
  /// How parameters fare on the tests of a history, with more weight on the recent ones.
  package struct Score: Sendable {
    /// The usual measure of predictions; less is better.
    package let logLoss: Double
    /// The mean chance of recall that they gave.
    package let predicted: Double
    /// The share that was in fact recalled.
    package let recalled: Double
  }

  /// Fewer tests say more about chance than about the learner. Anki draws the same line.
  package static let leastTests = 64
  /// Chance alone lets a fit lower the loss of all tests together by about this much.
  private static let leastGain = 2.0

  package let testCount: Int
  package let old: (parameters: Parameters, score: Score)
  package let new: (parameters: Parameters, score: Score)

  /// Nil when the history is too short.
  package init?(to history: ReviewHistory, replacing current: Parameters) {
    guard history.testCount >= Self.leastTests else { return nil }
    var likelihood = Likelihood(of: history)
    let fitted = Descent.parameters(maximizing: &likelihood)
    testCount = history.testCount
    old = (current, likelihood.score(of: current))
    new = (fitted, likelihood.score(of: fitted))
  }

  package var isBetter: Bool {
    (old.score.logLoss - new.score.logLoss) * Double(testCount) > Self.leastGain
  }
}

extension Parameters {
  /// The days between the first reviews of a card that is always recalled when it falls due.
  package func intervals(count: Int, retention: Double) -> [Int] {
    let learnt = Memory(firstRating: .good, using: self).reviewed(.good, afterDays: 0, using: self)
    return sequence(first: learnt) {
      $0.reviewed(.good, afterDays: $0.interval(retention: retention, using: self), using: self)
    }.prefix(count).map { $0.interval(retention: retention, using: self) }
  }
}
