import SQLite
import Study

extension WordStore {
  /// The letters that a deck's terms start with, and how many start with each.
  package func initials(in deck: Deck.Key) throws -> [(initial: Initial, count: Int)] {
    let totals = try database.all("SELECT initial, size FROM initial_total WHERE deck = ?", [deck])
    {
      ($0.string(0), $0.int(1))
    }
    let sizes = Dictionary(uniqueKeysWithValues: totals)
    return Initial.all.map { ($0, sizes[$0.title] ?? 0) }.filter { $0.count > 0 }
  }

  func recount(_ initial: Initial, in deck: Deck.Key) throws {
    try database.execute(
      """
      REPLACE INTO initial_total
      SELECT ?1, ?2, count(*) FROM term WHERE deck = ?1 AND folded >= ?3 AND folded < ?4
      """, [deck, initial.title, initial.lowerBound, initial.upperBound])
  }

  /// Some of the terms under a letter, in alphabetical order.
  package func terms(under initial: Initial, in deck: Deck.Key, rows: Range<Int>) throws -> [Term] {
    try database.all(
      """
      \(Term.select) WHERE term.id IN (
        SELECT id FROM term WHERE deck = ? AND folded >= ? AND folded < ?
        ORDER BY folded, id LIMIT ? OFFSET ?)
      ORDER BY term.folded, term.id
      """, [deck, initial.lowerBound, initial.upperBound, rows.count, rows.lowerBound], Term.init)
  }

  /// The letter that a term stands under, and its row there.
  package func alphabeticalPlace(of term: Term) throws -> (initial: Initial, row: Int) {
    let text = FoldedText.of(term.word)
    let initial = Initial.of(firstByte: text.utf8.first ?? 0)
    let row = try database.int(
      """
      SELECT count(*) FROM term
      WHERE deck = ?1 AND folded BETWEEN ?2 AND ?3 AND (folded < ?3 OR id < ?4)
      """, [term.deck, initial.lowerBound, text, term.key])
    return (initial, row)
  }
}
