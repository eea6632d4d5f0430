import Glibc

/// The derivatives of the log loss by each parameter, found by walking a card's reviews backwards
/// through the formulas of `Memory`. A bound that is in force passes nothing on.
struct Gradient {
  private(set) var slopes: [Double]

  private let w: Parameters
  /// The derivatives by the logarithm of the stability, and by the difficulty, at this point.
  private var (byStability, byDifficulty) = (0.0, 0.0)
  /// The part of an easy card's first difficulty that depends on `w[5]`.
  private let easyDrop: Double

  init(at w: Parameters) {
    self.w = w
    slopes = w.values.map { _ in 0 }
    easyDrop = exp(3 * w[5])
  }

  mutating func stepBack(
    over review: ReviewHistory.Review, weight: Double, from after: Memory, to before: Memory
  ) {
    if Self.isAtBound(after.stability, Memory.stabilities) { byStability = 0 }
    if Self.isAtBound(after.difficulty, Memory.difficulties) { byDifficulty = 0 }
    let grade = Double(review.rating.rawValue - 3)
    stepBackDifficulty(to: before.difficulty, grade: grade)
    guard review.isTest else {
      if after.stability != before.stability { stepBackSameDay(to: before, grade: grade) }
      return
    }
    let age = Double(review.days) / before.stability
    let base = 1 + w.curveFactor * age
    let logBase = log(base)
    let recall = exp(-w[20] * logBase)
    let byRecall =
      review.rating.isPass
      ? stepBackRecalled(to: before, review.rating, recall: recall) - weight / recall
      : stepBackForgotten(from: after, to: before, recall: recall) + weight / max(1 - recall, 1e-7)
    byStability += byRecall * recall * w[20] * (base - 1) / base
    slopes[20] -=
      byRecall * recall * (logBase + age * (w.curveFactor + 1) * log(0.9) / w[20] / base)
  }

  /// Ends a card, and leaves the gradient ready for the next.
  mutating func stepBack(overFirst rating: Rating, from memory: Memory) {
    slopes[rating.rawValue - 1] += byStability / memory.stability
    if !Self.isAtBound(memory.difficulty, Memory.difficulties) {
      let grade = Double(rating.rawValue - 1)
      slopes[4] += byDifficulty
      slopes[5] -= byDifficulty * grade * exp(w[5] * grade)
    }
    (byStability, byDifficulty) = (0, 0)
  }

  private static func isAtBound(_ value: Double, _ bounds: ClosedRange<Double>) -> Bool {
    value == bounds.lowerBound || value == bounds.upperBound
  }

  private mutating func stepBackDifficulty(to difficulty: Double, grade: Double) {
    let room = grade * (10 - difficulty) / 9
    slopes[4] += byDifficulty * w[7]
    slopes[5] -= byDifficulty * w[7] * 3 * easyDrop
    slopes[6] -= byDifficulty * (1 - w[7]) * room
    slopes[7] += byDifficulty * (w[4] - easyDrop + 1 - difficulty + w[6] * room)
    byDifficulty *= (1 - w[7]) * (1 + w[6] * grade / 9)
  }

  private mutating func stepBackSameDay(to memory: Memory, grade: Double) {
    slopes[17] += byStability * (grade + w[18])
    slopes[18] += byStability * w[17]
    slopes[19] -= byStability * log(memory.stability)
    byStability *= 1 - w[19]
  }

  /// Returns the derivative by the chance of recall.
  private mutating func stepBackRecalled(to memory: Memory, _ rating: Rating, recall: Double)
    -> Double
  {
    let logStability = log(memory.stability)
    let bonusIndex: Int? = rating == .hard ? 15 : rating == .easy ? 16 : nil
    let bonus = bonusIndex.map { w[$0] } ?? 1
    let ease = exp(w[8] - w[9] * logStability) * (11 - memory.difficulty)
    let effort = exp(w[10] * (1 - recall))
    let byGrowth = byStability / (1 + ease * (effort - 1) * bonus)
    let byLogEase = byGrowth * ease * (effort - 1) * bonus
    let byLogEffort = byGrowth * ease * effort * bonus
    slopes[8] += byLogEase
    slopes[9] -= byLogEase * logStability
    slopes[10] += byLogEffort * (1 - recall)
    if let bonusIndex { slopes[bonusIndex] += byGrowth * ease * (effort - 1) }
    byStability -= byLogEase * w[9]
    byDifficulty -= byLogEase / (11 - memory.difficulty)
    return -byLogEffort * w[10]
  }

  /// Returns the derivative by the chance of recall.
  private mutating func stepBackForgotten(from after: Memory, to memory: Memory, recall: Double)
    -> Double
  {
    guard after.stability < memory.stability / exp(w[17] * w[18]) else {
      slopes[17] -= byStability * w[18]
      slopes[18] -= byStability * w[17]
      return 0
    }
    let byLogKept = byStability
    let logSpan = log1p(memory.stability)
    let byLogPower = byLogKept * (1 + 1 / expm1(w[13] * logSpan))
    slopes[11] += byLogKept / w[11]
    slopes[12] -= byLogKept * log(memory.difficulty)
    slopes[13] += byLogPower * logSpan
    slopes[14] += byLogKept * (1 - recall)
    byStability = byLogPower * w[13] * memory.stability / (memory.stability + 1)
    byDifficulty -= byLogKept * w[12] / memory.difficulty
    return -byLogKept * w[14]
  }
}
