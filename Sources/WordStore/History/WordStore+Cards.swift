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
    let cards = try database.all(
      "SELECT \(Card.columns) FROM card WHERE term = ?", [term], Card.init)
    return Question.allCases.compactMap { question in cards.first { $0.question == question } }
  }

  /// Passes the cards that exist for a question to `body`, leaving out suspended terms.
  package func forEachCard(
    in deck: Deck.Key, _ filter: TermFilter, asking question: Question,
    _ body: (Term.Key, Card) -> Void
  ) throws {
    var scope = try Scope(deck, filter, in: self)
    scope.excludeSuspended()
    try database.forEachRow(
      """
      SELECT \(Card.columns), card.term
      FROM \(scope.tables) CROSS JOIN card ON card.term = term.id AND card.ask = ?
      WHERE \(scope.condition)
      """, [question] + scope.arguments
    ) { body($0.termKey(8), Card($0)) }
  }
}

extension Card {
  static let columns = "ask, reviewed, reviewed_day, \(Schedule.columns)"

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
