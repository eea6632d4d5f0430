import SQLite
import Study

/// Keeps a deck's folded texts, and the totals of their initials, in step with its terms.
///
/// New texts wait until `finish()` and go in sorted, which is several times as fast as letting an
/// index find the place of each.
struct SpellingWriter {
  private struct Addition {
    /// The first eight bytes, which are enough to bring neighbours together.
    let prefix: UInt64
    let text: Range<Int>
    let term: Term.Key
  }

  private let store: WordStore
  private let deck: Deck.Key
  private var texts: [UInt8] = []
  private var additions: [Addition] = []
  private var touchedFirstBytes = [Bool](repeating: false, count: 256)

  init(_ store: WordStore, deck: Deck.Key) {
    self.store = store
    self.deck = deck
  }

  mutating func add(_ word: Word, of term: Term.Key) {
    let start = texts.count
    FoldedText.append(word, to: &texts)
    var prefix: UInt64 = 0
    for index in start..<start + 8 {
      prefix = prefix << 8 | UInt64(index < texts.count ? texts[index] : 0)
    }
    touchedFirstBytes[Int(texts[start])] = true
    additions.append(Addition(prefix: prefix, text: start..<texts.count, term: term))
  }

  mutating func remove(_ term: Term) throws {
    try storeAdditions()
    let text = FoldedText.of(term.word)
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
    additions.sort { $0.prefix < $1.prefix }
    try texts.withUnsafeBufferPointer { [store, deck, additions] texts in
      try store.database.insert(
        additions.indices, into: "spelling", columns: ["deck", "folded", "term"]
      ) { index, statement, offset in
        try statement.bind(deck.sqlValue, at: offset + 1)
        try statement.bind(utf8: .init(rebasing: texts[additions[index].text]), at: offset + 2)
        try statement.bind(additions[index].term.sqlValue, at: offset + 3)
      }
    }
    (texts, additions) = ([], [])
  }
}
