import SQLite
import Study

/// A letter of the vocabulary's index, with the folded texts that stand under it.
package struct Initial: Equatable, Sendable {
  /// `A` to `Z`, where J stands under I and V under U; `#` and `…` hold what sorts around them.
  package let title: String
  let lowerBound: String
  let upperBound: String

  static let end = "\u{10FFFF}"

  static let all: [Initial] = {
    let letters = "abcdefghiklmnopqrstuwxyz".map(String.init)
    let titles = ["#"] + letters.map { $0.uppercased() } + ["…"]
    let bounds = [""] + letters + ["{", end]
    return titles.indices.map {
      Initial(title: titles[$0], lowerBound: bounds[$0], upperBound: bounds[$0 + 1])
    }
  }()
}

extension WordStore {
  /// The letters that a deck's terms start with, and how many start with each.
  package func initials(in deck: Deck.Key) throws -> [(initial: Initial, count: Int)] {
    try read {
      try Initial.all.map { initial in
        let count = try database.int(
          "SELECT count(*) FROM term WHERE deck = ? AND folded >= ? AND folded < ?",
          [deck, initial.lowerBound, initial.upperBound])
        return (initial, count)
      }
      .filter { $0.count > 0 }
    }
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
    let initial =
      Initial.all.last { !text.utf8.lexicographicallyPrecedes($0.lowerBound.utf8) }
      ?? Initial.all[0]
    let row = try database.int(
      """
      SELECT count(*) FROM term
      WHERE deck = ?1 AND folded BETWEEN ?2 AND ?3 AND (folded < ?3 OR id < ?4)
      """, [term.deck, initial.lowerBound, text, term.key])
    return (initial, row)
  }
}
