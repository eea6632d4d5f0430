import Glibc

/// How well parameters predict a history, and in which direction they would do better.
struct Likelihood {
  /// No prediction is taken for certain, or one surprise would outweigh all the rest.
  private static let chances = 1e-7...(1 - 1e-7)

  let history: ReviewHistory
  private let weights: [Double]
  /// The memory after each review of the card in hand.
  private var memories: [Memory] = []

  init(of history: ReviewHistory) {
    self.history = history
    weights = history.weights
  }

  mutating func score(of w: Parameters) -> Fit.Score {
    var (loss, predicted, recalled, total) = (0.0, 0.0, 0.0, 0.0)
    for card in history.cards {
      replay(card, w)
      for (index, before) in zip(card.dropFirst(), memories) where history.reviews[index].isTest {
        let (review, weight) = (history.reviews[index], weights[index])
        let recall = before.recall(afterDays: review.days, using: w).clamped(to: Self.chances)
        loss -= weight * log(review.rating.isPass ? recall : 1 - recall)
        predicted += weight * recall
        recalled += review.rating.isPass ? weight : 0
        total += weight
      }
    }
    return Fit.Score(
      logLoss: loss / total, predicted: predicted / total, recalled: recalled / total)
  }

  /// Adds the gradient of one card's weighted log loss.
  mutating func addGradient(of card: Range<Int>, at w: Parameters, to gradient: inout Gradient) {
    replay(card, w)
    for index in card.dropFirst().reversed() {
      let place = index - card.lowerBound
      gradient.stepBack(
        over: history.reviews[index], weight: weights[index], from: memories[place],
        to: memories[place - 1])
    }
    gradient.stepBack(overFirst: history.reviews[card.lowerBound].rating, from: memories[0])
  }

  private mutating func replay(_ card: Range<Int>, _ w: Parameters) {
    memories.removeAll(keepingCapacity: true)
    var memory = Memory(firstRating: history.reviews[card.lowerBound].rating, using: w)
    memories.append(memory)
    for review in history.reviews[card].dropFirst() {
      memory = memory.reviewed(review.rating, afterDays: review.days, using: w)
      memories.append(memory)
    }
  }
}
