/// What the present parameters make of reviews that were scheduled with others.
extension Scheduler {
  func memory(of card: Card?, after rating: Rating, on day: StudyDay) -> Memory {
    let days = max(0, day - (card?.lastReviewDay ?? day))
    return transition(from: card?.schedule, rating: rating, afterDays: days).memory
  }

  /// The memory that a card's reviews leave, from its first; nil if there are none.
  func memory(after reviews: [(rating: Rating, day: StudyDay)]) -> Memory? {
    guard let first = reviews.first else { return nil }
    var memory = Memory(firstRating: first.rating, using: parameters)
    for (last, next) in zip(reviews, reviews.dropFirst()) {
      memory = memory.reviewed(
        next.rating, afterDays: max(0, next.day - last.day), using: parameters)
    }
    return memory
  }
}
