import SQLite
import Study

extension WordStore {
  /// What is wrong with the file, beyond mending; nothing for a sound store.
  package func faults() throws -> [String] {
    let faults = try database.faults()
    return faults.isEmpty ? try impossibleFacts() : faults
  }

  /// Works out afresh everything that is only stored for speed.
  package func rebuildCaches() throws {
    try writeInBulk {
      try database.executeScript(
        """
        UPDATE lesson SET size = (SELECT count(*) FROM term WHERE term.lesson = lesson.id);
        DELETE FROM spelling;
        DELETE FROM initial_total;
        DELETE FROM day_total;
        DELETE FROM miss_total;
        """)
      try count(answersWhere: "true", [], sign: 1)
      try dropImpossibleSchedules()
      try replayAll()
      for deck in try decks() {
        var spellings = SpellingWriter(self, deck: deck.key)
        try forEachTerm(in: deck.key) { spellings.waiting.add($0.wording, of: $0.key) }
        try spellings.finish()
      }
    }
  }
}

extension Connection {
  /// Whether every page can be read, without comparing the indexes with their tables.
  func isSoundAtAGlance() throws -> Bool {
    try one("PRAGMA quick_check(1)") { $0.string(0) } == "ok"
  }

  func faults() throws -> [String] {
    try all("PRAGMA integrity_check(10)") { $0.string(0) }.filter { $0 != "ok" }
      + all("SELECT * FROM pragma_foreign_key_check LIMIT 10") {
        "a row of \($0.string(0)) refers to a missing \($0.string(2))"
      }
  }
}
