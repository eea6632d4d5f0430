import FoundationEssentials
import SQLite
import Study

extension WordStore {
  package func card(_ key: CardKey) throws -> Card? {
    try database.one(
      "SELECT \(Card.columns) FROM card WHERE term = ? AND ask = ?", [key.term, key.question],
      Card.init)
  }

  /// A term's cards, in the order of the questions.
  package func cards(of term: Term.Key) throws -> [Card] {
    try standings(of: term).map(\.card)
  }

  /// A term's cards with their lapses, in the order of the questions.
  package func standings(of term: Term.Key) throws -> [CardStanding] {
    let all = try database.all(
      "SELECT \(Card.columns), lapses, NOT \(Card.isAsked) FROM card WHERE term = ?", [term]
    ) { CardStanding(Card($0), lapses: $0.int(8), isSuspended: $0.bool(9)) }
    return Question.allCases.compactMap { question in all.first { $0.card.question == question } }
  }

  /// Passes the cards that exist for a question to `body`, leaving out what is suspended.
  package func forEachCard(
    in deck: Deck.Key, _ filter: TermFilter, asking question: Question,
    _ body: (SharedCard, Card) -> Void
  ) throws {
    var scope = try Scope(deck, filter, in: self)
    scope.excludeSuspended()
    try database.forEachRow(
      """
      SELECT \(Card.columns), \(SharedCard.columns)
      FROM \(scope.tables) CROSS JOIN card ON card.term = term.id AND card.ask = ?
      WHERE \(scope.condition) AND \(Card.isAsked)
      """, [question] + scope.arguments
    ) { body(SharedCard($0, from: 8), Card($0)) }
  }
}

extension Card {
  static let columns = "ask, reviewed, reviewed_day, \(Schedule.columns)"

  /// The condition on `card` that its question is not suspended.
  static let isAsked = """
    (card.term NOT IN (\(Scope.partlySuspended)) OR NOT instr(
      (SELECT ',' || suspended_asks || ',' FROM term WHERE id = card.term), ',' || card.ask || ','))
    """

  /// `CardStanding.isHard`, as a condition on `card`.
  static let isHard = """
    card.lapses >= \(CardStanding.lapsesOfAHardCard)
    AND card.stability < \(Mastery.matureStability) AND \(isAsked)
    """

  /// The condition on `card` that a review of a deck, or with nil of all, would ask it.
  ///
  /// A word that the user suspended where it was last asked does not come back by another deck.
  static func isInUse(in deck: Deck.Key?) -> String {
    let inDeck = "card.term NOT IN (\(Scope.suspended)) AND \(isAsked)"
    if let deck { return "card.deck = \(deck.rawValue) AND \(inDeck)" }
    return """
      card.deck IN (SELECT id FROM deck WHERE \(Deck.isLive)) AND \(inDeck)
      AND (card.word IS NULL OR card.word NOT IN (
        SELECT last.word FROM term CROSS JOIN card AS last ON last.term = term.id
        WHERE suspended AND suspended = \(Suspension.byUser.rawValue)
        AND last.shown AND last.word IS NOT NULL AND last.deck <> 0))
      """
  }

  init(_ row: Row) {
    self.init(
      question: row.question(0), schedule: Schedule(row, from: 3), lastReview: row.date(1),
      lastReviewDay: row.day(2))
  }

  /// The values of `columns`, which are `NULL` for no card.
  static func arguments(_ card: Card?, asking question: Question) -> [any Bindable] {
    [question, card?.lastReview, card?.lastReviewDay] + Schedule.arguments(card?.schedule)
  }
}

extension SharedCard {
  static let columns = "card.term, card.ask, card.word"

  init(_ row: Row, from first: Int32 = 0) {
    self.init(CardKey(row.termKey(first), row.question(first + 1)), word: row.named(first + 2))
  }
}
