import FoundationEssentials
import SQLite
import Study

/// Each query covers one deck, or with nil all of them.
extension WordStore {
  /// The totals of every day that has an answer.
  package func tallies(in deck: Deck.Key?) throws -> [StudyDay: Tally] {
    let days = try database.all(
      """
      SELECT day, sum(answers), sum(passes), sum(introductions), sum(tests), sum(tests_passed)
      FROM day_total WHERE deck IN (\(Self.chosenDecks)) AND answers > 0 GROUP BY day
      """, [deck]
    ) { row in
      let tally = Tally(
        answers: row.int(1), passes: row.int(2), introductions: row.int(3), tests: row.int(4),
        testsPassed: row.int(5))
      return (row.day(0), tally)
    }
    return Dictionary(uniqueKeysWithValues: days)
  }

  /// How many cards fall due in a span of time.
  package func dueCount(in deck: Deck.Key?, during span: Range<Date>) throws -> Int {
    try database.int(
      """
      SELECT count(*) FROM card
      WHERE deck IN (\(Self.chosenDecks)) AND phase IN ('learning', 'review', 'relearning')
      AND due >= ?2 AND due < ?3 AND term NOT IN (\(Scope.suspended))
      """, [deck, span.lowerBound, span.upperBound])
  }

  /// How far the terms of a lesson have come, each by its best card.
  package func mastery(of lesson: LessonSummary) throws -> Mastery {
    let mastery = try database.one(
      """
      SELECT count(*), total(learnt), total(mature) FROM (
        SELECT max(phase = 'review') AS learnt, max(phase = 'review' AND stability >= ?) AS mature
        FROM term CROSS JOIN card ON card.term = term.id WHERE term.lesson = ?
        GROUP BY term.position, term.id)
      """, [Mastery.matureStability, lesson.key]
    ) { Mastery(terms: lesson.termCount, seen: $0.int(0), learnt: $0.int(1), mature: $0.int(2)) }
    return mastery ?? Mastery(terms: lesson.termCount, seen: 0, learnt: 0, mature: 0)
  }

  /// The terms with the most wrong answers, worst first, leaving out suspended ones.
  package func mostMissed(in deck: Deck.Key?, limit: Int) throws -> [(term: Term, misses: Int)] {
    try database.all(
      """
      SELECT \(Term.columns), misses
      FROM miss_total CROSS JOIN term ON term.id = miss_total.term
      CROSS JOIN lesson ON lesson.id = term.lesson
      WHERE misses > 0 AND term.deck IN (\(Self.chosenDecks)) AND NOT term.suspended
      ORDER BY misses DESC LIMIT ?2
      """, [deck, limit]
    ) { (Term($0), $0.int(Term.columnCount)) }
  }

  /// The terms most often answered with another's answer, worst first.
  package func mixUps(in deck: Deck.Key?, limit: Int) throws -> [MixUp] {
    let pairs = try database.all(
      """
      SELECT term, mistaken_for, times FROM (
        SELECT term, mistaken_for, count(*) AS times FROM answer
        WHERE mistaken_for IS NOT NULL AND NOT undone GROUP BY term, mistaken_for)
      CROSS JOIN term ON term.id = term
      WHERE term.deck IN (\(Self.chosenDecks)) AND term.lesson <> 0
      ORDER BY times DESC LIMIT ?2
      """, [deck, limit]
    ) { (key: $0.termKey(0), otherID: $0.string(1), times: $0.int(2)) }
    return try pairs.compactMap { pair in
      guard let asked = try term(pair.key), let other = try term(withID: pair.otherID) else {
        return nil
      }
      return MixUp(term: asked, other: other, times: pair.times)
    }
  }

  private static let chosenDecks =
    "SELECT id FROM deck WHERE \(Deck.isLive) AND (?1 IS NULL OR id = ?1)"
}
