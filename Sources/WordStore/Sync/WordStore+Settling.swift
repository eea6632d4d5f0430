import SQLite
import Study

/// Puts right what each machine did rightly, but what cannot stand together.
extension WordStore {
  private struct DeckLook: Equatable {
    var name: String
    var isHidden: Bool
  }

  /// Shows the decks as the machines agree on them, as far as that can be done: a deleted deck
  /// stays while it holds a term, and of two with one name the later id gets a number.
  ///
  /// This changes no register, so it comes out alike everywhere and ends with its cause.
  func settleDecks() throws {
    let decks = try database.all(
      """
      SELECT id, coalesce(hidden_name, name), hidden_name IS NOT NULL,
        coalesce(agreed_name, hidden_name, name), coalesce(agreed_deleted, hidden_name IS NOT NULL),
        EXISTS (SELECT 1 FROM lesson WHERE lesson.deck = deck.id)
      FROM deck WHERE id > 0 ORDER BY uid
      """
    ) {
      (
        key: Deck.Key(rawValue: $0.int(0)),
        shown: DeckLook(name: $0.string(1), isHidden: $0.bool(2)),
        agreed: DeckLook(name: $0.string(3), isHidden: $0.bool(4)), hasTerms: $0.bool(5)
      )
    }
    let wanted = Set(decks.filter { !$0.agreed.isHidden || $0.hasTerms }.map(\.agreed.name))
    var (taken, names) = (Set<String>(), [(Deck.Key, String)]())
    for (key, shown, agreed, hasTerms) in decks {
      var look = DeckLook(name: agreed.name, isHidden: agreed.isHidden && !hasTerms)
      if !look.isHidden {
        look.name = agreed.name.numbered {
          $0 != agreed.name && wanted.contains($0) || !taken.insert($0).inserted
        }
      }
      guard look != shown else { continue }
      if look.isHidden { try delete(key) } else { names.append((key, look.name)) }
      // Every name is given up before any is taken, since two decks may swap theirs.
      try database.execute(
        """
        UPDATE deck SET name = char(10) || uid, hidden_name = ?1, agreed_name = ?1, agreed_deleted = ?2
        WHERE id = ?3
        """, [agreed.name, agreed.isHidden, key])
    }
    for (key, name) in names {
      try database.execute(
        "UPDATE deck SET name = ?, hidden_name = NULL WHERE id = ?", [name, key])
    }
  }

  /// Where two machines each put a term at one position, the later id goes to the lesson's end.
  func settlePositions(of terms: [Int]) throws {
    var later: [Int: (deck: Deck.Key, position: Int, id: String)] = [:]
    for term in terms {
      try database.forEachRow(
        """
        SELECT id, deck, position, uid FROM term WHERE lesson <> 0
        AND (lesson, position) = (SELECT lesson, position FROM term WHERE id = ?) ORDER BY uid LIMIT -1 OFFSET 1
        """, [term]
      ) { later[$0.int(0)] = (Deck.Key(rawValue: $0.int(1)), $0.int(2), $0.string(3)) }
    }
    let inOrder = later.sorted {
      ($0.value.position, $0.value.id) < ($1.value.position, $1.value.id)
    }
    try changeTerms(inOrder, in: \.value.deck) { term, writer in
      try writer.moveToEnd(Term.Key(rawValue: term.key))
    }
  }

  /// Deletes the bundled terms that the user is rid of on a machine that has no row for them: one
  /// that deleted them in format 1, or whose program is older.
  func settleBundledTerms() throws {
    let terms = try database.all(
      """
      \(Term.select) WHERE term.id IN (
        SELECT term.id FROM deck CROSS JOIN term ON term.deck = deck.id
        WHERE deck.uid = '1:Core' AND \(Entity.State.hasBundledID)
        AND (agreed_deleted OR (deck.id, term.uid) IN (SELECT deck, uid FROM deleted_term))
        AND NOT EXISTS (SELECT 1 FROM register WHERE register.term = term.id AND field = 'place'))
      """, [], Term.init)
    try changeTerms(terms, in: \.deck) { try $1.delete($0.key) }
  }
}
