import SQLite
import Study

/// Where a term stands among its deck's cards, counting from 0.
package struct Place: Equatable, Sendable {
  package let index: Int
  /// The indexes of the term's lesson.
  package let lesson: Range<Int>
}

extension WordStore {
  package func term(_ key: Term.Key) throws -> Term? {
    try database.one("\(Term.select) WHERE term.id = ?", [key], Term.init)
  }

  /// The term with a permanent id, in any deck.
  package func term(withID id: String) throws -> Term? {
    try database.one("\(Term.select) WHERE term.uid = ?", [id], Term.init)
  }

  /// The term at an index of the deck's lesson order, or nil beyond either end.
  package func term(at index: Int, in deck: Deck.Key) throws -> Term? {
    guard index >= 0 else { return nil }
    return try read {
      var offset = index
      var found: Int?
      try database.scan(
        "SELECT id, size FROM lesson WHERE deck = ? ORDER BY sort_key, id", [deck]
      ) { row in
        if offset < row.int(1) { found = row.int(0) } else { offset -= row.int(1) }
        return found == nil
      }
      return try database.one(
        """
        \(Term.select) WHERE term.id =
          (SELECT id FROM term WHERE lesson = ? ORDER BY position, id LIMIT 1 OFFSET ?)
        """, [found, offset], Term.init)
    }
  }

  package func place(of key: Term.Key) throws -> Place? {
    try database.one(
      """
      SELECT
        (SELECT total(size) FROM lesson AS other WHERE other.deck = lesson.deck
          AND (other.sort_key, other.id) < (lesson.sort_key, lesson.id)),
        (SELECT count(*) FROM term AS other WHERE other.lesson = lesson.id
          AND (other.position, other.id) < (term.position, term.id)),
        lesson.size
      FROM term JOIN lesson ON lesson.id = term.lesson WHERE term.id = ?
      """, [key]
    ) { Place(index: $0.int(0) + $0.int(1), lesson: $0.int(0)..<$0.int(0) + $0.int(2)) }
  }

  /// Passes the terms that fit a filter and a search to `body`, in lesson order.
  package func forEachTerm(
    in deck: Deck.Key, _ filter: TermFilter = TermFilter(), matching query: Query? = nil,
    _ body: (Term) throws -> Void
  ) throws {
    var scope = try Scope(deck, filter, in: self)
    if let query { scope.require(query) }
    try database.forEachRow(scope.select(Term.columns), scope.arguments) { try body(Term($0)) }
  }

  /// The terms that fit a filter, in lesson order, for work that needs them all at once.
  package func terms(in deck: Deck.Key, _ filter: TermFilter = TermFilter()) throws -> [Term] {
    let scope = try Scope(deck, filter, in: self)
    return try database.all(scope.select(Term.columns), scope.arguments, Term.init)
  }

  /// Those of the terms that are in a deck, in lesson order.
  package func terms(_ keys: Set<Term.Key>, in deck: Deck.Key) throws -> [Term] {
    try database.all(
      """
      \(Term.select) WHERE term.id IN (SELECT value FROM json_each(?)) AND lesson.deck = ?
      ORDER BY \(Scope.order)
      """, ["\(keys.map(\.rawValue))", deck], Term.init)
  }

  /// The terms that fit a filter and are not suspended, in lesson order.
  package func activeTerms(in deck: Deck.Key?, _ filter: TermFilter) throws -> [Term.Key] {
    var scope = try Scope(deck, filter, in: self)
    scope.excludeSuspended()
    return try database.all(scope.select("term.id"), scope.arguments) { $0.termKey(0) }
  }

  /// The Latin of a deck's first terms: enough to tell how its list is written.
  package func sampleOfLatin(in deck: Deck.Key) throws -> [String] {
    let scope = try Scope(deck, TermFilter(), in: self)
    return try database.all(scope.select("term.latin") + " LIMIT 100", scope.arguments) {
      $0.string(0)
    }
  }

  /// A pruned term that is suspended again stays pruned.
  package func setSuspended(_ key: Term.Key, _ isSuspended: Bool) throws {
    try database.execute(
      "UPDATE term SET suspended = ?1 WHERE id = ?2 AND (suspended > 0) <> ?1", [isSuspended, key])
  }

  /// Stops asking one question of a term, or takes it up again.
  package func setSuspended(_ card: CardKey, _ isSuspended: Bool) throws {
    try write {
      guard let old = try term(card.term)?.suspendedQuestions else { return }
      let new = isSuspended ? old.union([card.question]) : old.subtracting([card.question])
      try database.execute("UPDATE term SET suspended_asks = ? WHERE id = ?", [new, card.term])
    }
  }

  /// Suspends a term until its list has it again.
  package func prune(_ key: Term.Key) throws {
    try database.execute("UPDATE term SET suspended = ? WHERE id = ?", [Suspension.pruned, key])
  }

  /// Notes that the user deleted the bundled term, or the row of a list, that has this id.
  package func rememberDeletion(ofID id: String, from deck: Deck.Key) throws {
    try database.execute("INSERT OR IGNORE INTO deleted_term VALUES (?, ?)", [deck, id])
  }

  package func deletedIDs(in deck: Deck.Key) throws -> Set<String> {
    Set(try database.all("SELECT uid FROM deleted_term WHERE deck = ?", [deck]) { $0.string(0) })
  }
}
