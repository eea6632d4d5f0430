import FoundationEssentials
import SQLite
import Study

/// A query that takes a deck takes all of them with nil.
extension WordStore {
  /// The cards in a phase that are due before a time, most overdue first.
  ///
  /// Of the terms that share a card, the one that last showed it comes first.
  package func cards(in deck: Deck.Key?, phase: Phase, dueBefore time: Date) throws
    -> [(card: SharedCard, due: Date)]
  {
    try database.all(
      """
      SELECT \(SharedCard.columns), due FROM card
      WHERE \(Card.isInUse(in: deck)) AND phase = ? AND due < ? ORDER BY due, shown DESC, term
      """, [phase, time]
    ) { (SharedCard($0), $0.date(3)) }
  }

  /// The cards of all decks, deleted ones too, whose last review was in a span of days.
  package func cards(reviewedDuring days: ClosedRange<StudyDay>) throws -> [SharedCard] {
    try database.all(
      "SELECT \(SharedCard.columns) FROM card WHERE reviewed_day BETWEEN ? AND ?",
      [days.lowerBound, days.upperBound]
    ) { SharedCard($0) }
  }

  /// The learnt cards whose last review is dated after a day.
  package func cards(in deck: Deck.Key?, reviewedAfter day: StudyDay) throws -> [SharedCard] {
    try database.all(
      """
      SELECT \(SharedCard.columns) FROM card INDEXED BY card_by_review
      WHERE reviewed_day > ? AND phase = 'review' AND \(Card.isInUse(in: deck))
      ORDER BY shown DESC, term
      """, [day]
    ) { SharedCard($0) }
  }

  /// Passes the cards for a question that are new to `body`, in lesson order, while it wants more.
  package func scanUnseenCards(
    in deck: Deck.Key, _ filter: TermFilter, through lastLesson: Lesson? = nil,
    asking question: Question, while body: (SharedCard) throws -> Bool
  ) throws {
    // Counting the cards is much faster than looking for each term's.
    let seen = try database.int(
      "SELECT count(*) FROM card WHERE deck = ? AND ask = ?", [deck, question])
    guard try seen < self.deck(deck)?.termCount ?? 0 else { return }
    var scope = try Scope(deck, filter, in: self)
    if let lastLesson {
      // Terms without a lesson sort last, but are beyond no lesson.
      scope.require("NOT (lesson.sort_key > ? AND lesson.name <> '')", lastLesson.sortKey)
    }
    scope.require("NOT EXISTS (SELECT 1 FROM card WHERE term = term.id AND ask = ?)", question)
    scope.excludeSuspended()
    try database.scan(scope.select("term.id, term.word, suspended_asks"), scope.arguments) { row in
      try row.questions(2).contains(question)
        || body(SharedCard(CardKey(row.termKey(0), question), word: row.named(1)))
    }
  }

  /// How many cards for a question had their first review on a day.
  package func introductions(in deck: Deck.Key, asking question: Question, on day: StudyDay) throws
    -> Int
  {
    try database.int(
      "SELECT introductions FROM day_total WHERE deck = ? AND day = ? AND ask = ?",
      [deck, day, question])
  }

  /// How many learnt cards were reviewed on a day, in all decks.
  package func tests(on day: StudyDay) throws -> Int {
    try database.int(
      "SELECT sum(tests) FROM day_total WHERE deck IN (SELECT id FROM deck) AND day = ?", [day])
  }

  /// The times of the answers that were logged last, in order.
  package func timesOfLastAnswers(limit: Int) throws -> [Date] {
    try database.all("SELECT time FROM answer ORDER BY id DESC LIMIT ?", [limit]) { $0.date(0) }
      .sorted()
  }

  /// Makes review start with these cards, without moving their due dates.
  package func putFirstInLine(_ cards: [CardKey], at time: Date) throws {
    try write {
      for card in cards {
        try database.execute(
          "REPLACE INTO first_in_line SELECT id, ?, ? FROM term WHERE id = ?",
          [card.question, time, card.term])
      }
    }
  }

  /// The cards that were put first in line before a time, and have not been reviewed since.
  package func cardsFirstInLine(in deck: Deck.Key?, before time: Date) throws -> [SharedCard] {
    try database.all(
      """
      SELECT term.id, ask, term.word, suspended_asks
      FROM first_in_line CROSS JOIN term ON term.id = first_in_line.term
      LEFT JOIN card USING (term, ask)
      WHERE (?1 IS NULL OR term.deck = ?1) AND NOT term.suspended AND since < ?2
      AND (reviewed IS NULL OR reviewed < since) ORDER BY since, term.id
      """, [deck, time]
    ) { $0.questions(3).contains($0.question(1)) ? nil : SharedCard($0) }.compactMap(\.self)
  }
}
