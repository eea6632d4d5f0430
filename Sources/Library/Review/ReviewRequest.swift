import Study

/// What to review.
package struct ReviewRequest: Sendable, Codable {
  package let deck: Deck.Key
  /// Whether to take what is due in the other decks too, and what their plans need.
  package let takesAllDecks: Bool
  package var filter: TermFilter
  /// Nil for every card that is due, with new ones for what the course and the plan ask.
  package let questions: [Question]?
  /// The most cards to take.
  package private(set) var count: Int?
  private(set) var liftsDailyLimits = false

  package init(
    deck: Deck.Key, takesAllDecks: Bool = false, filter: TermFilter = TermFilter(),
    questions: [Question]? = nil, count: Int? = nil
  ) {
    self.deck = deck
    self.takesAllDecks = takesAllDecks
    self.filter = filter
    self.questions = questions
    self.count = count
  }

  /// The deck that due cards come from, or nil for all.
  package var scope: Deck.Key? { takesAllDecks ? nil : deck }

  /// A review of this many cards whatever the daily limits: the due ones that wait, then new ones.
  package func asking(more count: Int) -> ReviewRequest {
    var request = self
    (request.count, request.liftsDailyLimits) = (count, true)
    return request
  }

  func includes(_ question: Question) -> Bool { questions?.contains(question) ?? true }
}
