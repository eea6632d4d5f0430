import Glibc

/// What FSRS-6 knows about a card, and the formulas by which a review changes it.
package struct Memory: Equatable, Sendable {
  /// The days it takes for the chance of recall to fall to 90%.
  package var stability: Double
  /// From 1 to 10.
  package var difficulty: Double

  package init(stability: Double, difficulty: Double) {
    self.stability = stability
    self.difficulty = difficulty
  }

  /// The memory that a first review leaves.
  package init(firstRating rating: Rating) {
    stability = w[rating.rawValue - 1]
    difficulty = Self.initialDifficulty(rating).clamped(to: Self.difficulties)
  }

  /// The memory of a card that SM-2 scheduled, from its interval in days and ease (such as 2.5).
  package init(interval: Double, ease: Double) {
    stability = interval.clamped(to: Self.stabilities)
    let growth = exp(w[8]) * pow(stability, -w[9]) * (exp(0.1 * w[10]) - 1)
    difficulty = (11 - (ease - 1) / growth).clamped(to: Self.difficulties)
  }

  package func recall(afterDays days: Int) -> Double {
    pow(1 + Self.curveFactor * Double(days) / stability, -w[20])
  }

  /// The whole days after which the chance of recall has fallen to `retention`.
  package func interval(retention: Double) -> Int {
    let days = stability / Self.curveFactor * (pow(retention, -1 / w[20]) - 1)
    return Int(days.rounded().clamped(to: 1...Double(Self.longestInterval)))
  }

  /// The memory after a review that comes `days` after the last one.
  package func reviewed(_ rating: Rating, afterDays days: Int) -> Memory {
    let recall = recall(afterDays: days)
    let stability =
      if days == 0 {
        sameDayStability(rating)
      } else if rating.isPass {
        recalledStability(rating, recall: recall)
      } else {
        forgottenStability(recall: recall)
      }
    let moved = difficulty - w[6] * Double(rating.rawValue - 3) * (10 - difficulty) / 9
    let reverted = w[7] * Self.initialDifficulty(.easy) + (1 - w[7]) * moved
    return Memory(
      stability: stability.clamped(to: Self.stabilities),
      difficulty: reverted.clamped(to: Self.difficulties))
  }

  static let longestInterval = 36_500
  /// No study reaches the upper bound. It keeps what was imported importable after any review.
  package static let stabilities = 0.001...1e12
  package static let difficulties = 1.0...10.0
  private static let curveFactor = pow(0.9, -1 / w[20]) - 1

  private static func initialDifficulty(_ rating: Rating) -> Double {
    w[4] - exp(w[5] * Double(rating.rawValue - 1)) + 1
  }

  private func sameDayStability(_ rating: Rating) -> Double {
    let factor = exp(w[17] * (Double(rating.rawValue - 3) + w[18])) * pow(stability, -w[19])
    return stability * (rating.isPass ? max(factor, 1) : factor)
  }

  private func recalledStability(_ rating: Rating, recall: Double) -> Double {
    let bonus: Double = rating == .hard ? w[15] : rating == .easy ? w[16] : 1
    let ease: Double = exp(w[8]) * (11 - difficulty) * pow(stability, -w[9])
    return stability * (1 + ease * (exp(w[10] * (1 - recall)) - 1) * bonus)
  }

  private func forgottenStability(recall: Double) -> Double {
    let kept: Double = w[11] * pow(difficulty, -w[12]) * (pow(stability + 1, w[13]) - 1)
    return min(kept * exp(w[14] * (1 - recall)), stability / exp(w[17] * w[18]))
  }
}

/// The default parameters of FSRS-6, under the name that its formulas use.
private let w: [Double] = [
  0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835,
  0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
]

extension Double {
  fileprivate func clamped(to range: ClosedRange<Double>) -> Double {
    Swift.min(Swift.max(self, range.lowerBound), range.upperBound)
  }
}
