/// The reviews of many cards, as fitting reads them.
package struct ReviewHistory: Sendable {
  struct Review {
    let rating: Rating
    /// The days since the card's last review.
    let days: Int
    let day: StudyDay

    /// Only a review on a later day than the last tries the memory. The others merely move it.
    var isTest: Bool { days > 0 }
  }

  private(set) var reviews: [Review] = []
  /// Where each card's reviews stand.
  private(set) var cards: [Range<Int>] = []
  /// How many reviews tried the memory.
  package private(set) var testCount = 0

  package init() {}

  /// Adds the reviews of one card in their order, from the first that it ever had.
  package mutating func add(card log: some Sequence<(rating: Rating, day: StudyDay)>) {
    let (start, testsBefore) = (reviews.count, testCount)
    var last: StudyDay?
    for (rating, day) in log {
      let review = Review(rating: rating, days: max(0, day - (last ?? day)), day: day)
      reviews.append(review)
      if review.isTest { testCount += 1 }
      last = day
    }
    if testCount > testsBefore {
      cards.append(start..<reviews.count)
    } else {
      reviews.removeSubrange(start...)
    }
  }

  /// How much each review counts. Learners change, so as in Anki the newest test counts four times
  /// as much as the oldest.
  var weights: [Double] {
    var testsOfDay: [StudyDay: Int] = [:]
    for review in reviews where review.isTest { testsOfDay[review.day, default: 0] += 1 }
    var (weightOfDay, earlier) = ([StudyDay: Double](), 0.0)
    for (day, count) in testsOfDay.sorted(by: { $0.key < $1.key }) {
      let place = (earlier + Double(count) / 2) / Double(testCount)
      weightOfDay[day] = 0.25 + 0.75 * place * place * place
      earlier += Double(count)
    }
    return reviews.map { $0.isTest ? weightOfDay[$0.day] ?? 0 : 0 }
  }
}
