import Latin
import SQLite
import Study

/// The only writer of `card`. A word's log is that of all its terms, and an unlinked term has its own.
extension WordStore {
  /// The term `?1` and the others that share its cards, deleted or not.
  static let sharingTerms =
    "SELECT id FROM term WHERE id = ?1 OR word = (SELECT word FROM term WHERE id = ?1)"

  /// All that has happened to a card.
  package func cardLog(_ card: CardKey) throws -> CardLog {
    try read { try memory(of: card.term).log(of: card.question) }
  }

  /// Works out the cards of these terms, and of those that share them, from the log.
  package func replay(_ terms: some Sequence<Term.Key>) throws {
    try write {
      let scheduler = try scheduler()
      var done: Set<Term.Key> = []
      for term in terms where !done.contains(term) {
        let memory = try memory(of: term)
        try saveCards(of: memory, by: scheduler)
        done.formUnion(memory.terms.map(\.key))
      }
    }
  }

  /// Works out every card afresh.
  package func replayAll() throws {
    try writeInBulk {
      try database.execute("DELETE FROM card")
      try replay(
        database.all("SELECT term FROM answer UNION SELECT term FROM restart") { $0.termKey(0) })
    }
  }

  /// A term that comes to stand for another word takes its answers along.
  func replay(_ term: Term.Key, whichLeft word: WordID?) throws {
    let other = try database.all("SELECT id FROM term WHERE word = ? LIMIT 1", [word]) {
      $0.termKey(0)
    }
    try replay([term] + other)
  }

  /// New terms have no log, so they get the cards that their words have, without a replay.
  func shareCards(withNewTermsFrom first: Term.Key) throws {
    try database.execute(
      """
      INSERT INTO card (term, deck, word, shown, lapses, \(Card.columns))
      SELECT term.id, term.deck, term.word, 0, lapses, \(Card.columns) FROM term CROSS JOIN card
      ON card.term = (SELECT term FROM card WHERE word = term.word LIMIT 1)
      WHERE term.id >= ? AND term.word IS NOT NULL
      """, [first])
  }

  func scheduler() throws -> Scheduler { rules.scheduler(try changedSettings()) }

  func memory(of term: Term.Key) throws -> WordMemory {
    var memory = WordMemory()
    memory.terms = try database.all(
      "SELECT id, uid, iif(lesson = 0, 0, deck), word FROM term WHERE id IN (\(Self.sharingTerms))",
      [term]
    ) { .init(key: $0.termKey(0), id: $0.string(1), deck: $0.int(2), word: $0.named(3)) }
    for term in memory.terms {
      try database.forEachRow(
        """
        SELECT \(Answer.columns), seen, coalesce(turn, time), tie FROM answer
        WHERE term = ? AND mode = 'review' AND NOT undone
        """, [term.key]
      ) { row in
        let answer = Answer(row)
        memory.events[answer.question, default: []].append(
          CardEvent(
            .review(answer, seen: row.int(12)), term: term.id, turn: row.date(13), tie: row.int(14))
        )
      }
      try database.forEachRow(
        "SELECT \(Card.columns), time, tie FROM restart WHERE term = ? AND NOT undone", [term.key]
      ) { row in
        memory.events[row.question(0), default: []].append(
          CardEvent(
            .restart(row.isNull(1) ? nil : Card(row)), term: term.id, turn: row.date(8),
            tie: row.int(9)))
      }
    }
    return memory
  }

  func saveCards(of memory: WordMemory, by scheduler: Scheduler) throws {
    for term in memory.terms { try database.execute("DELETE FROM card WHERE term = ?", [term.key]) }
    for question in memory.events.keys {
      let log = memory.log(of: question)
      guard let card = log.card(by: scheduler) else { continue }
      let (lapses, shown) = (log.lapses, log.events.last?.term)
      for term in memory.terms {
        let facts: [any Bindable] = [term.key, term.deck, term.word, term.id == shown, lapses]
        try database.execute(
          """
          INSERT INTO card (term, deck, word, shown, lapses, \(Card.columns))
          VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
          """, facts + Card.arguments(card, asking: question))
      }
    }
  }
}
