import FoundationEssentials
import SQLite
import Study

/// Each query covers one deck, or with nil all of them, and there the terms that pass a filter.
extension WordStore {
  /// The totals of every day that has an answer.
  package func tallies(in deck: Deck.Key?, _ filter: TermFilter = TermFilter()) throws
    -> [StudyDay: Tally]
  {
    let (terms, arguments) = try condition(on: "answer.term", deck, filter)
    // Totals are kept for whole decks only.
    let sql =
      filter == TermFilter()
      ? """
      SELECT day, sum(answers), sum(passes), sum(introductions), sum(tests), sum(tests_passed)
      FROM day_total WHERE \(Self.condition(on: "deck", deck)) AND answers > 0 GROUP BY day
      """
      : """
      SELECT day, \(Tally.ofAnAnswer.map { "sum(\($0))" }.joined(separator: ", "))
      FROM answer WHERE \(terms) AND NOT undone GROUP BY day
      """
    let days = try database.all(sql, arguments) { row in
      let tally = Tally(
        answers: row.int(1), passes: row.int(2), introductions: row.int(3), tests: row.int(4),
        testsPassed: row.int(5))
      return (row.day(0), tally)
    }
    return Dictionary(uniqueKeysWithValues: days)
  }

  /// How many cards in some phases fall due before each of some times, and not before the one
  /// that precedes it. A shared card counts once.
  package func dueCounts(
    in deck: Deck.Key?, _ filter: TermFilter = TermFilter(), before ends: [Date],
    phases: [Phase] = [.learning, .review, .relearning]
  ) throws -> [Int] {
    let (terms, arguments) = try condition(on: "+card.term", deck, filter)
    let sql = """
      SELECT count(*) - count(word) + count(DISTINCT word || ' ' || ask) FROM card
      WHERE \(Card.isInUse(in: deck)) AND \(terms) AND due >= ? AND due < ?
      AND phase IN (\(phases.map { "'\($0.rawValue)'" }.joined(separator: ", ")))
      """
    return try read {
      try zip([.distantPast] + ends, ends).map { try database.int(sql, arguments + [$0, $1]) }
    }
  }

  /// How far the terms of a lesson have come, each by the weakest of its cards in use.
  package func mastery(of lesson: LessonSummary, _ filter: TermFilter = TermFilter()) throws
    -> Mastery
  {
    let (terms, arguments) = try condition(on: "+term.id", nil, filter)
    let mastery = try database.one(
      """
      SELECT count(*), total(seen), total(learnt), total(mature) FROM (
        SELECT count(ask) > 0 AS seen, min(phase = 'review') AS learnt,
          min(phase = 'review' AND stability >= \(Mastery.matureStability)) AS mature
        FROM term LEFT JOIN card ON card.term = term.id AND \(Card.isAsked)
        WHERE \(terms) AND term.lesson = ? GROUP BY term.position, term.id)
      """, arguments + [lesson.key]
    ) { Mastery(terms: $0.int(0), seen: $0.int(1), learnt: $0.int(2), mature: $0.int(3)) }
    return mastery ?? Mastery(terms: 0, seen: 0, learnt: 0, mature: 0)
  }

  /// The terms with the most wrong answers, worst first, leaving out suspended ones.
  package func mostMissed(in deck: Deck.Key?, _ filter: TermFilter = TermFilter(), limit: Int)
    throws
    -> [(term: Term, misses: Int)]
  {
    let (terms, arguments) = try condition(on: "+term.id", deck, filter)
    return try database.all(
      """
      SELECT \(Term.columns), misses
      FROM miss_total CROSS JOIN term ON term.id = miss_total.term
      CROSS JOIN lesson ON lesson.id = term.lesson
      WHERE misses > 0 AND \(Self.condition(on: "term.deck", deck)) AND \(terms)
      AND NOT term.suspended ORDER BY misses DESC LIMIT ?
      """, arguments + [limit]
    ) { (Term($0), $0.int(Term.columnCount)) }
  }

  /// The terms most often answered with another's answer, worst first.
  package func mixUps(in deck: Deck.Key?, _ filter: TermFilter = TermFilter(), limit: Int) throws
    -> [MixUp]
  {
    let (terms, arguments) = try condition(on: "+term.id", deck, filter)
    let pairs = try database.all(
      """
      SELECT term, mistaken_for, times FROM (
        SELECT term, mistaken_for, count(*) AS times FROM answer
        WHERE mistaken_for IS NOT NULL AND NOT undone GROUP BY term, mistaken_for)
      CROSS JOIN term ON term.id = term
      WHERE \(Self.condition(on: "term.deck", deck)) AND \(terms) AND term.lesson <> 0
      ORDER BY times DESC LIMIT ?
      """, arguments + [limit]
    ) { (key: $0.termKey(0), otherID: $0.string(1), times: $0.int(2)) }
    return try pairs.compactMap { pair in
      guard let asked = try term(pair.key), let other = try term(withID: pair.otherID) else {
        return nil
      }
      return MixUp(term: asked, other: other, times: pair.times)
    }
  }

  private static func condition(on column: String, _ deck: Deck.Key?) -> String {
    deck.map { "\(column) = \($0.rawValue)" }
      ?? "\(column) IN (SELECT id FROM deck WHERE \(Deck.isLive))"
  }

  /// That a term passes a filter. With `+` before the column, SQLite does not search by it.
  private func condition(on column: String, _ deck: Deck.Key?, _ filter: TermFilter) throws
    -> (sql: String, arguments: [any Bindable])
  {
    guard filter != TermFilter() else { return ("true", []) }
    let scope = try Scope(deck, filter, in: self)
    return ("\(column) IN (\(scope.ids))", scope.arguments)
  }
}

extension Tally {
  /// What a row of `answer` adds to each count.
  static let ofAnAnswer = [
    "1", "rating > 1", "mode = 'review' AND prior_phase IS NULL", "prior_phase IS 'review'",
    "prior_phase IS 'review' AND rating > 1",
  ]
}
