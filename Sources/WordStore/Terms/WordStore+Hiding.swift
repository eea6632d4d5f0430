import SQLite
import Study

/// Deleting only hides. A hidden term's answers go on counting for its word, though for no deck's
/// totals, and it can come back whole.
extension WordStore {
  /// Deletes a deck with its terms.
  package func delete(_ deck: Deck.Key) throws {
    try writeInBulk {
      try hideTerms(
        where: "term.lesson IN (SELECT id FROM lesson WHERE deck = ?)", [deck], withDeck: true)
      for table in ["lesson", "spelling", "initial_total", "day_total"] {
        try database.execute("DELETE FROM \(table) WHERE deck = ?", [deck])
      }
      try database.execute(
        "UPDATE deck SET hidden_name = name, name = char(10) || uid WHERE id = ? AND \(Deck.isLive)",
        [deck])
    }
  }

  /// Brings back a deleted deck under a name that is free, with the terms that went with it.
  package func revive(_ deck: Deck.Key, as name: String) throws {
    try writeInBulk {
      try database.execute(
        "UPDATE deck SET name = ?, hidden_name = NULL WHERE id = ?", [name, deck])
      let terms = try database.all(
        """
        SELECT id FROM hidden_term CROSS JOIN term ON term.id = hidden_term.term
        WHERE with_deck AND deck = ?
        """, [deck]
      ) { $0.termKey(0) }
      try changeTerms(in: deck) { writer in
        for term in terms { try writer.revive(term) }
      }
    }
  }

  /// Leaves the lessons' sizes and the spellings to the caller.
  func hideTerms(where condition: String, _ arguments: [any Bindable], withDeck: Bool) throws {
    let terms = "SELECT term.id FROM term WHERE \(condition)"
    try count(answersWhere: "answer.term IN (\(terms))", arguments, sign: -1)
    for sql in [
      """
      INSERT INTO hidden_term SELECT term.id, lesson.name, \(withDeck)
      FROM term CROSS JOIN lesson ON lesson.id = term.lesson WHERE \(condition)
      """,
      "UPDATE card SET deck = 0 WHERE term IN (\(terms))",
      "DELETE FROM first_in_line WHERE term IN (\(terms))",
      "UPDATE term SET lesson = 0 WHERE \(condition)",
    ] {
      try database.execute(sql, arguments)
    }
  }

  /// Puts a hidden term into a deck, in the lesson that `lessonKey` finds for the one that it had.
  ///
  /// - Returns: Whether it was hidden.
  func unhide(_ term: Term.Key, into deck: Deck.Key, lessonKey: (Lesson?) throws -> Int) throws
    -> Bool
  {
    let lessons = try database.all(
      "DELETE FROM hidden_term WHERE term = ? RETURNING lesson", [term]
    ) { $0.lesson(0) }
    guard let lesson = lessons.first else { return false }
    try database.execute(
      "UPDATE term SET deck = ?, lesson = ? WHERE id = ?", [deck, try lessonKey(lesson), term])
    try database.execute("UPDATE card SET deck = ? WHERE term = ?", [deck, term])
    try count(answersWhere: "answer.term = ?", [term], sign: 1)
    return true
  }

  /// The deleted term that has a permanent id.
  package func hiddenTerm(withID id: String) throws -> Term.Key? {
    try database.one("SELECT id FROM term WHERE uid = ? AND lesson = 0", [id]) { $0.termKey(0) }
  }
}

extension Deck {
  static let isLive = "hidden_name IS NULL"
}
