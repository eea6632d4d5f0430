import Glibc

/// What FSRS-6 knows about a card, and the formulas by which a review changes it.
///
/// The parameters go by the name that the published formulas give them, `w`.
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
  package init(firstRating rating: Rating, using w: Parameters) {
    stability = w[rating.rawValue - 1]
    difficulty = Self.initialDifficulty(rating, w).clamped(to: Self.difficulties)
  }

  /// The memory of a card that SM-2 scheduled, from its interval in days and ease (such as 2.5).
  package init(interval: Double, ease: Double) {
    let w = Parameters.standard
    stability = interval.clamped(to: Self.stabilities)
    let growth = exp(w[8]) * pow(stability, -w[9]) * (exp(0.1 * w[10]) - 1)
    difficulty = (11 - (ease - 1) / growth).clamped(to: Self.difficulties)
  }

  package func recall(afterDays days: Int, using w: Parameters) -> Double {
    pow(1 + w.curveFactor * Double(days) / stability, -w[20])
  }

  /// The whole days after which the chance of recall has fallen to `retention`.
  package func interval(retention: Double, using w: Parameters) -> Int {
    let days = stability / w.curveFactor * (pow(retention, -1 / w[20]) - 1)
    return Int(days.rounded().clamped(to: 1...Double(Self.longestInterval)))
  }

  /// The memory after a review that comes `days` after the last one.
  package func reviewed(_ rating: Rating, afterDays days: Int, using w: Parameters) -> Memory {
    let recall = recall(afterDays: days, using: w)
    let stability =
      if days == 0 {
        sameDayStability(rating, w)
      } else if rating.isPass {
        recalledStability(rating, recall: recall, w)
      } else {
        forgottenStability(recall: recall, w)
      }
    let moved = difficulty - w[6] * Double(rating.rawValue - 3) * (10 - difficulty) / 9
    let reverted = w[7] * Self.initialDifficulty(.easy, w) + (1 - w[7]) * moved
    return Memory(
      stability: stability.clamped(to: Self.stabilities),
      difficulty: reverted.clamped(to: Self.difficulties))
  }

  static let longestInterval = 36_500
  /// No study reaches the upper bound. It keeps what was imported importable after any review.
  package static let stabilities = 0.001...1e12
  package static let difficulties = 1.0...10.0

  private static func initialDifficulty(_ rating: Rating, _ w: Parameters) -> Double {
    w[4] - exp(w[5] * Double(rating.rawValue - 1)) + 1
  }

  private func sameDayStability(_ rating: Rating, _ w: Parameters) -> Double {
    let factor = exp(w[17] * (Double(rating.rawValue - 3) + w[18])) * pow(stability, -w[19])
    return stability * (rating.isPass ? max(factor, 1) : factor)
  }

  private func recalledStability(_ rating: Rating, recall: Double, _ w: Parameters) -> Double {
    let bonus: Double = rating == .hard ? w[15] : rating == .easy ? w[16] : 1
    let ease: Double = exp(w[8]) * (11 - difficulty) * pow(stability, -w[9])
    return stability * (1 + ease * (exp(w[10] * (1 - recall)) - 1) * bonus)
  }

  private func forgottenStability(recall: Double, _ w: Parameters) -> Double {
    let kept: Double = w[11] * pow(difficulty, -w[12]) * (pow(stability + 1, w[13]) - 1)
    return min(kept * exp(w[14] * (1 - recall)), stability / exp(w[17] * w[18]))
  }
}
