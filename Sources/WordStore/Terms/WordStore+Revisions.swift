import FoundationEssentials
import SQLite
import Study

extension WordStore {
  /// When each term's text last changed, for those in which it has.
  package func timesOfChange() throws -> [Term.Key: Date] {
    let pairs = try database.all("SELECT term, time FROM term_revision") {
      ($0.termKey(0), Date(milliseconds: $0.int(1)))
    }
    return Dictionary(uniqueKeysWithValues: pairs)
  }

  /// Dates a term's text as the place that it came from does.
  package func setTimeOfChange(_ time: Date, of term: Term.Key) throws {
    try database.execute(
      "INSERT INTO term_revision VALUES (?1, ?2) ON CONFLICT DO UPDATE SET time = ?2 WHERE time <> ?2",
      [term, time])
  }
}
