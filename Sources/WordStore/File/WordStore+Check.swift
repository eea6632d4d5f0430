import SQLite

extension WordStore {
  /// What is wrong with the file, in SQLite's words; nothing for a sound store.
  package func faults() throws -> [String] {
    try database.faults()
  }

  /// Works out afresh everything that is only stored for speed.
  package func rebuildCaches() throws {
    try writeInBulk {
      try database.executeScript(
        """
        UPDATE lesson SET size = (SELECT count(*) FROM term WHERE term.lesson = lesson.id);
        DELETE FROM stem;
        DELETE FROM stale_stem;
        DELETE FROM property WHERE key LIKE 'stems.%';
        DELETE FROM day_total;
        DELETE FROM miss_total;
        """)
      try count(answersWhere: "true", [], sign: 1)
      for deck in try decks() {
        for initial in Initial.all { try recount(initial, in: deck.key) }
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
