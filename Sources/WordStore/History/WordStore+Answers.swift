import SQLite
import Study

/// A logged answer's handle, by which it can be undone.
package struct AnswerKey: Equatable, Sendable {
  let rawValue: Int
}

extension WordStore {
  /// Adds an answer to a term's log.
  @discardableResult
  package func log(_ answer: Answer, for term: Term.Key) throws -> AnswerKey {
    try write {
      try log([answer], for: term)
      return AnswerKey(rawValue: try database.int("SELECT max(id) FROM answer"))
    }
  }

  /// Adds answers to a term's log, such as a history from elsewhere.
  package func log(_ answers: [Answer], for term: Term.Key) throws {
    try write {
      let last = try database.int("SELECT max(id) FROM answer")
      for answer in answers {
        let facts: [any Bindable] = [
          term, answer.question, answer.mode, answer.rating, answer.time, answer.day,
          answer.mistakenFor, answer.priorPhase,
        ]
        try database.execute(
          "INSERT INTO answer (term, \(Self.columns)) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          facts + Schedule.arguments(answer.result))
      }
      try count(answersWhere: "answer.id > ?", [last], sign: 1)
    }
  }

  package func deleteAnswer(_ key: AnswerKey, of term: Term.Key) throws {
    try deleteAnswers(where: "answer.id = ? AND answer.term = ?", [key.rawValue, term])
  }

  /// Whether the card that an answer was given to has been reviewed again.
  package func hasReview(after key: AnswerKey, of card: CardKey) throws -> Bool {
    try database.int(
      "SELECT count(*) FROM answer WHERE term = ? AND ask = ? AND mode = 'review' AND id > ?",
      [card.term, card.question, key.rawValue]) > 0
  }

  /// A term's log, oldest first.
  package func answers(for term: Term.Key) throws -> [Answer] {
    try database.all("SELECT \(Self.columns) FROM answer WHERE term = ? ORDER BY time, id", [term])
    {
      Answer(
        question: $0.question(0), mode: $0.named(1) ?? .drill,
        rating: Rating(rawValue: $0.int(2)) ?? .again, time: $0.date(3), day: $0.day(4),
        priorPhase: $0.named(6), result: $0.isNull(7) ? nil : Schedule($0, from: 7),
        mistakenFor: $0.optionalString(5))
    }
  }

  func deleteAnswers(where condition: String, _ arguments: [any Bindable]) throws {
    try write {
      try count(answersWhere: condition, arguments, sign: -1)
      try database.execute("DELETE FROM answer WHERE \(condition)", arguments)
    }
  }

  /// Adds answers to the totals that statistics read, or with a `sign` of -1 takes them out.
  func count(answersWhere condition: String, _ arguments: [any Bindable], sign: Int) throws {
    try database.execute(
      """
      INSERT INTO miss_total SELECT term, \(sign) FROM answer WHERE \(condition) AND rating = 1
      ON CONFLICT DO UPDATE SET misses = misses + excluded.misses
      """, arguments)
    try database.execute(
      """
      INSERT INTO day_total
      SELECT term.deck, day, ask, \(sign), \(sign) * (rating > 1),
        \(sign) * (mode = 'review' AND prior_phase IS NULL), \(sign) * (prior_phase IS 'review'),
        \(sign) * (prior_phase IS 'review' AND rating > 1)
      FROM answer CROSS JOIN term ON term.id = answer.term WHERE \(condition)
      ON CONFLICT DO UPDATE SET answers = answers + excluded.answers,
        passes = passes + excluded.passes, introductions = introductions + excluded.introductions,
        tests = tests + excluded.tests, tests_passed = tests_passed + excluded.tests_passed
      """, arguments)
  }

  private static let columns =
    "ask, mode, rating, time, day, mistaken_for, prior_phase, \(Schedule.columns)"
}
