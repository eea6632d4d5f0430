import Latin
import SQLite
import Study

extension WordStore {
  /// The folded headwords that the user has marked as known.
  package func knownHeadwords() throws -> Set<String> {
    Set(try database.all("SELECT headword FROM known_word") { $0.string(0) })
  }

  /// The words of the lexicon that the user has marked as known.
  package func knownWords() throws -> Set<WordID> {
    Set(try database.all("SELECT word FROM known_link") { WordID(rawValue: $0.string(0)) })
  }

  /// Whether a word is marked as known, itself or by its folded headword.
  package func isKnown(_ word: WordID?, headword: String) throws -> Bool {
    try database.int(
      "SELECT 1 FROM known_link WHERE word = ? UNION SELECT 1 FROM known_word WHERE headword = ?",
      [word?.rawValue, headword]) == 1
  }

  /// Marks folded headwords as known or takes the mark away, and returns how many that changed.
  @discardableResult
  package func setKnown(_ isKnown: Bool, headwords: some Sequence<String>) throws -> Int {
    try setKnown(isKnown, headwords, in: "known_word", column: "headword")
  }

  /// Marks words as known or takes the mark away, and returns how many that changed.
  @discardableResult
  package func setKnown(_ isKnown: Bool, words: some Sequence<WordID>) throws -> Int {
    try setKnown(isKnown, words.map(\.rawValue), in: "known_link", column: "word")
  }

  /// The terms, deleted ones too, whose meaning is learnt and has not been forgotten since.
  package func termsWithLearntMeaning() throws -> [SharedCard] {
    try database.all(
      "SELECT \(SharedCard.columns) FROM card WHERE ask = ? AND phase = ?",
      [Question.meaning, Phase.review]
    ) { SharedCard($0) }
  }

  /// The words of the terms that `body` adds, each with whether it is marked or its meaning learnt.
  package func wordsAdded(by body: () throws -> Void) throws -> [(word: WordID, isKnown: Bool)] {
    let last = try database.int("SELECT max(id) FROM term")
    try body()
    return try database.all(
      """
      SELECT word, word IN known_link OR EXISTS (
        SELECT 1 FROM card WHERE term = added.id AND ask = ? AND phase = ?)
      FROM (SELECT word, id FROM term NOT INDEXED WHERE id > ? AND word IS NOT NULL GROUP BY word)
        AS added
      """, [Question.meaning, Phase.review, last]
    ) { (WordID(rawValue: $0.string(0)), $0.bool(1)) }
  }

  private func setKnown(
    _ isKnown: Bool, _ keys: some Sequence<String>, in table: String, column: String
  ) throws -> Int {
    let sql =
      isKnown
      ? "INSERT OR IGNORE INTO \(table) VALUES (?)" : "DELETE FROM \(table) WHERE \(column) = ?"
    return try write {
      try keys.reduce(0) { count, key in
        try database.execute(sql, [key])
        return count + database.changedRows
      }
    }
  }
}
