import FoundationEssentials
import SQLite
import Study

extension WordStore {
  /// The cards in a phase that are due before a time, most overdue first.
  package func cards(in deck: Deck.Key, phase: Phase, dueBefore time: Date) throws -> [DueCard] {
    try database.all(
      """
      SELECT term, ask, due FROM card
      WHERE deck = ? AND phase = ? AND due < ? AND term NOT IN (\(Scope.suspended)) ORDER BY due
      """, [deck, phase, time]
    ) { DueCard(CardKey($0.termKey(0), $0.question(1)), due: $0.date(2)) }
  }

  /// Passes the terms without a card for a question to `body`, in lesson order, while it wants more.
  package func scanUnseenTerms(
    in deck: Deck.Key, _ filter: TermFilter, through lastLesson: Lesson? = nil,
    asking question: Question, while body: (Term.Key) throws -> Bool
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
    try database.scan(scope.select("term.id"), scope.arguments) { try body($0.termKey(0)) }
  }

  /// How many cards for a question had their first review on a day.
  package func introductions(in deck: Deck.Key, asking question: Question, on day: StudyDay) throws
    -> Int
  {
    try database.int(
      "SELECT introductions FROM day_total WHERE deck = ? AND day = ? AND ask = ?",
      [deck, day, question])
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

  /// The cards that were put first in line and have not been reviewed since.
  package func cardsFirstInLine(in deck: Deck.Key) throws -> [CardKey] {
    try database.all(
      """
      SELECT term.id, ask FROM first_in_line CROSS JOIN term ON term.id = first_in_line.term
      LEFT JOIN card USING (term, ask)
      WHERE term.deck = ? AND NOT term.suspended AND (reviewed IS NULL OR reviewed < since)
      ORDER BY since, term.id
      """, [deck]
    ) { CardKey($0.termKey(0), $0.question(1)) }
  }
}
