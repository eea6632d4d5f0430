import FoundationEssentials
import Study
import WordStore

/// What today holds, in all decks.
package struct Agenda: Sendable {
  /// The review that does it.
  package let request: ReviewRequest
  package let workload: Workload
  /// At the user's own pace, rounded up.
  package let minutes: Int
  /// The next quiz that has a plan.
  package let quiz: (deck: Deck, status: PlanStatus)?
  /// There when catching up is worth offering.
  package let backlog: Backlog?
}

extension Library {
  /// The pace of one who has hardly answered yet.
  private static let usualSecondsPerAnswer = 8.0
  /// A longer gap between two answers is a break.
  private static let longestAnswer = 60.0
  /// Enough answers to show a pace, and as many as show that of the last days.
  private static let answersForAPace = 20...300

  /// Nil when there is no deck.
  package func agenda() throws -> Agenda? {
    try store.read {
      guard let deck = try currentDeck() else { return nil }
      let request = ReviewRequest(deck: deck.key, takesAllDecks: true)
      let workload = try workload(of: request)
      let next = try store.decks().flatMap { deck in
        try activePlans(of: deck.key).map { (deck, $0) }
      }
      .min { $0.1.day < $1.1.day }
      return Agenda(
        request: request, workload: workload,
        minutes: Int((workload.answers * (try secondsPerAnswer()) / 60).rounded(.up)),
        quiz: try next.map { ($0, try status(of: $1, in: $0.key)) },
        backlog: try backlogToOffer())
    }
  }

  private func secondsPerAnswer() throws -> Double {
    let times = try store.timesOfLastAnswers(limit: Self.answersForAPace.upperBound)
    let gaps = zip(times, times.dropFirst()).map { $1.timeIntervalSince($0) }
      .filter { $0 <= Self.longestAnswer }
    return gaps.count < Self.answersForAPace.lowerBound
      ? Self.usualSecondsPerAnswer : max(1, gaps.reduce(0, +) / Double(gaps.count))
  }
}
