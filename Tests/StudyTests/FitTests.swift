import Testing

@testable import Study

struct FitTests {
  /// Someone who forgets much faster than most.
  static let forgetful = changing([0: 0.1, 1: 0.4, 2: 0.9, 3: 3, 8: 1.3, 11: 1, 17: 0.3, 20: 0.35])

  static func changing(_ changes: [Int: Double], of w: Parameters = .standard) -> Parameters {
    Parameters(clamping: w.values.enumerated().map { changes[$0] ?? $1 })
  }

  /// Cards that come at random gaps to a learner whose memory follows `w`.
  func history(cards: Int, of w: Parameters, seed: Int = 1) -> ReviewHistory {
    var generator = SeededGenerator(seed: seed)
    var history = ReviewHistory()
    for number in 0..<cards {
      var log = [(rating: Rating.allCases[number % 4], day: StudyDay(rawValue: number))]
      var memory = Memory(firstRating: log[0].rating, using: w)
      for step in 1...7 {
        let days = Int.random(in: 0...3 * step, using: &generator)
        let isPass =
          Double.random(in: 0..<1, using: &generator) < memory.recall(afterDays: days, using: w)
        let rating = isPass ? Rating.allCases[Int.random(in: 1...3, using: &generator)] : .again
        memory = memory.reviewed(rating, afterDays: days, using: w)
        log.append((rating, log[step - 1].day + days))
      }
      history.add(card: log)
    }
    return history
  }

  @Test func `the gradient is the slope of the loss`() {
    let w = Self.changing([7: 0.05, 18: 0.6], of: Self.forgetful)
    var likelihood = Likelihood(of: history(cards: 40, of: w))
    var gradient = Gradient(at: w)
    for card in likelihood.history.cards { likelihood.addGradient(of: card, at: w, to: &gradient) }
    let weight = likelihood.history.weights.reduce(0, +)
    for (index, slope) in gradient.slopes.enumerated() {
      let losses = [-1e-6, 1e-6].map {
        likelihood.score(of: Self.changing([index: w[index] + $0], of: w)).logLoss * weight
      }
      #expect(abs((losses[1] - losses[0]) / 2e-6 - slope) < 1e-4, "parameter \(index)")
    }
  }

  @Test func `a fit predicts other reviews nearly as well as the truth, and is not made twice`()
    throws
  {
    let known = history(cards: 300, of: Self.forgetful)
    let fit = try #require(Fit(to: known, replacing: .standard))
    var other = Likelihood(of: history(cards: 500, of: Self.forgetful, seed: 2))
    let losses = [Self.forgetful, fit.new.parameters, .standard].map { other.score(of: $0).logLoss }
    #expect(fit.isBetter)
    #expect(losses[1] - losses[0] < (losses[2] - losses[0]) / 5)
    #expect(fit.new.parameters.values[..<4].sorted()[...] == fit.new.parameters.values[..<4])
    #expect(Fit(to: known, replacing: fit.new.parameters)?.isBetter == false)
  }

  @Test func `a short history is not fitted`() {
    #expect(Fit(to: history(cards: 8, of: Self.forgetful), replacing: .standard) == nil)
  }

  @Test func `parameters are read back from their text, and impossible ones are not`() {
    #expect(Parameters(Self.forgetful.description) == Self.forgetful)
    for first in ["-1", "nan", "x", "1, 1"] {
      #expect(Parameters(first + Self.forgetful.description.dropFirst(3)) == nil)
    }
  }
}
