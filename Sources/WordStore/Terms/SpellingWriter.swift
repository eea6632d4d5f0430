import SQLite
import Study

/// Keeps a deck's folded texts, and the totals of their initials, in step with its terms.
///
/// New texts wait until `finish()` and go in sorted, which is several times as fast as letting an
/// index find the place of each.
struct SpellingWriter {
  let waiting = WaitingSpellings()

  private let store: WordStore
  private let deck: Deck.Key
  private var touchedFirstBytes = [Bool](repeating: false, count: 256)

  init(_ store: WordStore, deck: Deck.Key) {
    self.store = store
    self.deck = deck
  }

  mutating func remove(_ term: Term) throws {
    try storeAdditions()
    let text = FoldedText.of(term.wording)
    touchedFirstBytes[Int(text.utf8.first ?? 0)] = true
    try store.database.execute(
      "DELETE FROM spelling WHERE deck = ? AND folded = ? AND term = ?", [deck, text, term.key])
    guard store.database.changedRows == 0 else { return }
    // A newer Unicode may fold a rare letter otherwise than when the term was stored.
    touchedFirstBytes = touchedFirstBytes.map { _ in true }
    try store.database.execute(
      "DELETE FROM spelling WHERE deck = ? AND term = ?", [deck, term.key])
  }

  mutating func finish() throws {
    try storeAdditions()
    let firstBytes = (0...UInt8.max).filter { touchedFirstBytes[Int($0)] }
    for initial in Set(firstBytes.map(Initial.of)) {
      try store.database.execute(
        """
        REPLACE INTO initial_total
        SELECT ?1, ?2, count(*) FROM spelling WHERE deck = ?1 AND folded >= ?3 AND folded < ?4
        """, [deck, initial.title, initial.lowerBound, initial.upperBound])
    }
  }

  private mutating func storeAdditions() throws {
    let batch = waiting.take()
    for entry in batch.entries { touchedFirstBytes[Int(entry.firstByte)] = true }
    try batch.texts.withUnsafeBufferPointer { [store, deck] texts in
      try store.database.insert(
        batch.entries.indices, into: "spelling", columns: ["deck", "folded", "term"]
      ) { index, statement, offset in
        let entry = batch.entries[index]
        try statement.bind(deck.sqlValue, at: offset + 1)
        try statement.bind(utf8: .init(rebasing: texts[entry.text]), at: offset + 2)
        try statement.bind(entry.term.sqlValue, at: offset + 3)
      }
    }
  }
}
