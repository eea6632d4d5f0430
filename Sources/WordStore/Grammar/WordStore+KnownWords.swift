import SQLite
import Study

extension WordStore {
  /// The folded headwords that the user has marked as known.
  package func knownHeadwords() throws -> Set<String> {
    Set(try database.all("SELECT headword FROM known_word") { $0.string(0) })
  }

  /// Marks folded headwords as known or takes the mark away, and returns how many that changed.
  @discardableResult
  package func setKnown(_ isKnown: Bool, headwords: some Sequence<String>) throws -> Int {
    let sql =
      isKnown
      ? "INSERT OR IGNORE INTO known_word VALUES (?)" : "DELETE FROM known_word WHERE headword = ?"
    return try write {
      try headwords.reduce(0) { count, headword in
        try database.execute(sql, [headword])
        return count + database.changedRows
      }
    }
  }

  /// The terms of which some card has passed from the learning steps into review.
  package func termsInReview() throws -> Set<Term.Key> {
    Set(
      try database.all("SELECT term FROM card WHERE phase <> ?", [Phase.learning.rawValue]) {
        $0.termKey(0)
      })
  }
}
