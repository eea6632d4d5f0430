import SQLite
import Study

/// The stem index is a cache that only narrows a search: whoever asks it checks each term that it
/// names. So a row that is out of date does no harm, and no change to a term has to touch it.
extension WordStore {
  /// The terms that have this folded stem.
  package func terms(withStem stem: String) throws -> [Term.Key] {
    try database.all("SELECT term FROM stem WHERE stem = ?", [stem]) { $0.termKey(0) }
  }

  /// How many terms the index of this version has yet to take in.
  package func unindexedTermCount(version: Int) throws -> Int {
    try database.int(
      "SELECT (SELECT count(*) FROM term WHERE id > ?) + (SELECT count(*) FROM stale_stem)",
      [try indexedThrough(version: version)])
  }

  /// Passes on the terms that the index lacks, for a store that cannot be written.
  package func forEachUnindexedTerm(version: Int, _ body: (Term) -> Void) throws {
    try database.forEachRow(
      "\(Term.select) WHERE term.id > ? OR term.id IN (SELECT term FROM stale_stem)",
      [try indexedThrough(version: version)]
    ) { body(Term($0)) }
  }

  /// Takes in up to `limit` new or respelt terms. An index of another version starts afresh.
  ///
  /// - Returns: How many it took in, which is less than `limit` once the index is complete.
  package func indexStems(version: Int, limit: Int, stems: (Term) -> [String]) throws -> Int {
    try write {
      let through = try indexedThrough(version: version)
      if through == 0 { try database.executeScript("DELETE FROM stem; DELETE FROM stale_stem") }
      let stale = try database.all("SELECT term FROM stale_stem LIMIT ?", [limit]) { $0.termKey(0) }
      let new = try database.all(
        "\(Term.select) WHERE term.id > ? ORDER BY term.id LIMIT ?",
        [through, limit - stale.count], Term.init)
      for term in try stale.compactMap(term) + new {
        for stem in stems(term) {
          try database.execute("INSERT OR IGNORE INTO stem VALUES (?, ?)", [stem, term.key])
        }
      }
      for key in stale { try database.execute("DELETE FROM stale_stem WHERE term = ?", [key]) }
      try set(.stemVersion, to: String(version))
      try set(.stemsThrough, to: String(new.last?.key.rawValue ?? through))
      return stale.count + new.count
    }
  }

  private func indexedThrough(version: Int) throws -> Int {
    guard try value(of: .stemVersion) == String(version) else { return 0 }
    return try value(of: .stemsThrough).flatMap { Int($0) } ?? 0
  }
}

extension WordStore.Property {
  fileprivate static let stemVersion = Self("stems.version")
  fileprivate static let stemsThrough = Self("stems.through")
}
