import Glibc

/// Finds the likeliest parameters by Adam's method, a batch of cards at a time.
///
/// It starts from the standard parameters and is drawn back to them, so that a short history moves
/// them little. The same history always gives the same result.
struct Descent {
  /// How widely each parameter varies among learners, as the authors of FSRS found.
  private static let spreads = [
    6.43, 9.66, 17.58, 27.85, 0.57, 0.28, 0.6, 0.12, 0.39, 0.18, 0.33, 0.3, 0.09, 0.16, 0.57, 0.25,
    1.03, 0.31, 0.32, 0.14, 0.27,
  ]
  /// The first stabilities span five powers of ten, so they move by factors.
  private static let firstStabilities = 0..<4
  private static let reviewsPerBatch = 512
  /// A short history gets more passes, since it is the steps that carry a parameter any distance.
  private static let (leastPasses, leastSteps, firstRate) = (4, 300, 0.04)

  private var values = Parameters.standard.values
  /// The running means of each slope and of its square.
  private var moments = Parameters.standard.values.map { _ in (mean: 0.0, square: 0.0) }

  static func parameters(maximizing likelihood: inout Likelihood) -> Parameters {
    var generator = SeededGenerator(seed: 0)
    var batches = batches(of: likelihood.history.cards.shuffled(using: &generator))
    let passes = max(leastPasses, leastSteps / batches.count)
    var (descent, step) = (Descent(), 0)
    for _ in 0..<passes {
      batches.shuffle(using: &generator)
      for batch in batches {
        let w = Parameters(clamping: descent.values)
        var gradient = Gradient(at: w)
        for card in batch { likelihood.addGradient(of: card, at: w, to: &gradient) }
        let progress = Double(step) / Double(passes * batches.count)
        step += 1
        descent.take(
          step, along: gradient.slopes, rate: firstRate * (1 + cos(.pi * progress)) / 2,
          pull: 1 / Double(batches.count))
      }
    }
    descent.orderFirstStabilities(by: likelihood.history)
    // Four decimals are what Anki shows, and more than any history can tell.
    return Parameters(clamping: descent.values.map { ($0 * 10_000).rounded() / 10_000 })
  }

  private static func batches(of cards: [Range<Int>]) -> [[Range<Int>]] {
    var (batches, size) = ([[Range<Int>]](), reviewsPerBatch)
    for card in cards {
      if size >= reviewsPerBatch {
        batches.append([])
        size = 0
      }
      batches[batches.count - 1].append(card)
      size += card.count
    }
    return batches
  }

  /// `pull` is the batch's share in the pull towards the standard parameters.
  private mutating func take(_ step: Int, along slopes: [Double], rate: Double, pull: Double) {
    let (meanBias, squareBias) = (1 - pow(0.9, Double(step)), 1 - pow(0.999, Double(step)))
    for (index, value) in values.enumerated() {
      let isFactor = Self.firstStabilities.contains(index)
      let spread = Self.spreads[index]
      let penalty = 2 * pull * (value - Parameters.standard[index]) / (spread * spread)
      let slope = (slopes[index] + penalty) * (isFactor ? value : 1)
      moments[index].mean += 0.1 * (slope - moments[index].mean)
      moments[index].square += 0.001 * (slope * slope - moments[index].square)
      let move =
        -rate * moments[index].mean / meanBias / (sqrt(moments[index].square / squareBias) + 1e-8)
      values[index] = (isFactor ? value * exp(2 * move) : value + move).clamped(
        to: Parameters.bounds[index])
    }
  }

  /// A better first rating must not bring a card back sooner. The rarer rating gives way.
  private mutating func orderFirstStabilities(by history: ReviewHistory) {
    var counts = Self.firstStabilities.map { _ in 0 }
    for card in history.cards { counts[history.reviews[card.lowerBound].rating.rawValue - 1] += 1 }
    var settled: [Int] = []
    for index in Self.firstStabilities.sorted(by: { counts[$0] > counts[$1] }) {
      for other in settled {
        values[index] =
          other < index ? max(values[index], values[other]) : min(values[index], values[other])
      }
      settled.append(index)
    }
  }
}
