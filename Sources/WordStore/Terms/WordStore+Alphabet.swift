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

  /// Some of the terms under a letter, in alphabetical order.
  package func terms(under initial: Initial, in deck: Deck.Key, rows: Range<Int>) throws -> [Term] {
    try database.all(
      """
      SELECT term FROM spelling WHERE deck = ? AND folded >= ? AND folded < ?
      ORDER BY folded, term LIMIT ? OFFSET ?
      """, [deck, initial.lowerBound, initial.upperBound, rows.count, rows.lowerBound]
    ) { $0.termKey(0) }.compactMap(term)
  }

  /// The letter that a term stands under, and its row there.
  package func alphabeticalPlace(of term: Term) throws -> (initial: Initial, row: Int) {
    let text = FoldedText.of(term.wording)
    let initial = Initial.of(firstByte: text.utf8.first ?? 0)
    let row = try database.int(
      """
      SELECT count(*) FROM spelling
      WHERE deck = ?1 AND folded BETWEEN ?2 AND ?3 AND (folded < ?3 OR term < ?4)
      """, [term.deck, initial.lowerBound, text, term.key])
    return (initial, row)
  }
}
