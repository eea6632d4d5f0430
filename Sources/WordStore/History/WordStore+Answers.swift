import FoundationEssentials
import SQLite
import Study

/// A logged answer's handle, by which it can be undone.
package struct AnswerKey: Equatable, Sendable {
  let rawValue: Int
}

extension WordStore {
  /// Adds an answer that was just given to a term's log. A review moves its word's card.
  @discardableResult
  package func log(_ answer: Answer, for term: Term.Key) throws -> AnswerKey {
    try write {
      let log = answer.mode == .review ? try cardLog(CardKey(term, answer.question)) : nil
      try insert(
        answer, for: term, seen: log?.events.count ?? 0, turn: log?.nextTurn(at: answer.time))
      let key = AnswerKey(rawValue: database.lastInsertedRowID)
      try count(answersWhere: "answer.id = ?", [key.rawValue], sign: 1)
      if log != nil { try replay([term]) }
      return key
    }
  }

  /// Takes an answer back. It stays in the log, marked, so that other stores hear of it.
  package func undo(_ key: AnswerKey, of term: Term.Key) throws {
    let condition = "answer.id = ? AND answer.term = ?"
    try write {
      try count(answersWhere: condition, [key.rawValue, term], sign: -1)
      try database.execute("UPDATE answer SET undone = 1 WHERE \(condition)", [key.rawValue, term])
      try replay([term])
    }
  }

  /// Whether the card that an answer was given to has been reviewed again, by any of its terms.
  package func hasReview(after key: AnswerKey, of card: CardKey) throws -> Bool {
    try database.int(
      """
      SELECT count(*) FROM answer WHERE term IN (\(Self.sharingTerms)) AND ask = ?2
      AND mode = 'review' AND NOT undone AND id > ?3
      """, [card.term, card.question, key.rawValue]) > 0
  }

  /// The answers that were given when this term was shown, oldest first.
  package func answers(for term: Term.Key) throws -> [Answer] {
    try database.all(
      """
      SELECT \(Answer.columns) FROM answer WHERE term = ? AND NOT undone
      ORDER BY time, tie, ask, rating
      """, [term], Answer.init)
  }

  /// The answers to all the terms that share this one's cards, oldest first.
  package func sharedAnswers(of term: Term.Key) throws -> [Answer] {
    try database.all(
      """
      SELECT \(Answer.columns) FROM answer WHERE term IN (\(Self.sharingTerms)) AND NOT undone
      ORDER BY coalesce(turn, time), id
      """, [term], Answer.init)
  }

  /// Leaves the totals and the cards to the caller.
  func insert(_ answer: Answer, for term: Term.Key, seen: Int, turn: Date? = nil) throws {
    let facts: [any Bindable] = [
      term, answer.question, answer.mode, answer.rating, answer.time, answer.day,
      answer.mistakenFor, answer.priorPhase,
    ]
    let order: [any Bindable] = [seen, turn == answer.time ? nil : turn]
    try database.execute(
      """
      INSERT INTO answer (term, \(Answer.columns), seen, turn, tie)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
        (SELECT coalesce(max(tie) + 1, 0) FROM answer WHERE term = ?1 AND time = ?5))
      """, facts + Schedule.arguments(answer.result) + order)
  }

  /// Adds answers to the totals that statistics read, or with a `sign` of -1 takes them out.
  /// Those that are undone, and those of deleted terms, count for nothing.
  func count(answersWhere condition: String, _ arguments: [any Bindable], sign: Int) throws {
    let answers = """
      answer CROSS JOIN term ON term.id = answer.term
      WHERE \(condition) AND NOT undone AND term.lesson <> 0
      """
    try database.execute(
      """
      INSERT INTO miss_total SELECT term.id, \(sign) FROM \(answers) AND rating = 1
      ON CONFLICT DO UPDATE SET misses = misses + excluded.misses
      """, arguments)
    try database.execute(
      """
      INSERT INTO day_total
      SELECT term.deck, day, ask, \(Tally.ofAnAnswer.map { "\(sign) * (\($0))" }.joined(separator: ", "))
      FROM \(answers)
      ON CONFLICT DO UPDATE SET answers = answers + excluded.answers,
        passes = passes + excluded.passes, introductions = introductions + excluded.introductions,
        tests = tests + excluded.tests, tests_passed = tests_passed + excluded.tests_passed
      """, arguments)
  }
}

extension Answer {
  static let columns =
    "ask, mode, rating, time, day, mistaken_for, prior_phase, \(Schedule.columns)"

  init(_ row: Row) {
    self.init(
      question: row.question(0), mode: row.named(1) ?? .drill,
      rating: Rating(rawValue: row.int(2)) ?? .again, time: row.date(3), day: row.day(4),
      priorPhase: row.named(6), result: row.isNull(7) ? nil : Schedule(row, from: 7),
      mistakenFor: row.optionalString(5))
  }
}
