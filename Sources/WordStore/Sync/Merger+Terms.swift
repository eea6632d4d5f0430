import SQLite
import Study

extension Merger {
  private typealias Change = (old: Entity.State, new: Entity.State)

  mutating func merge(terms states: [Entity.State]) throws {
    var (changes, arrivals) = ([Int: Change](), [Entity.State]())
    for theirs in states {
      guard let key = try Twins.term(withID: theirs.id, in: store),
        let ours = try changes[key]?.new ?? store.state(of: key, in: .term)
      else {
        arrivals.append(theirs)
        continue
      }
      termKeys[theirs.id] = key
      let merged = ours.merged(with: theirs)
      if merged.registers != ours.registers { changes[key] = (changes[key]?.old ?? ours, merged) }
    }
    for (key, change) in changes { try overtake(change.old, by: change.new, of: key, in: .term) }
    try apply(
      changes.filter { $1.old.registers.map(\.values) != $1.new.registers.map(\.values) })
    for (deck, terms) in try byDeck(arrivals, \.self) { try add(terms, to: deck) }
  }

  private mutating func apply(_ changes: [Int: Change]) throws {
    let leaving = changes.filter { $1.old.deckID != $1.new.deckID }
    for (deck, terms) in try byDeck(Array(leaving), \.value.old) {
      try store.changeTerms(in: deck) { writer in
        for (key, _) in terms { try writer.delete(Term.Key(rawValue: key)) }
      }
    }
    for (deck, terms) in try byDeck(Array(changes), \.value.new) {
      try store.changeTerms(in: deck) { writer in
        for (key, change) in terms {
          // Only a live term can be changed, so a deleted one comes back for a moment.
          try writer.revive(Term.Key(rawValue: key))
          try writer.update(Term.Key(rawValue: key), to: change.new.record, from: nil)
          try place(key, as: change.new, by: writer)
        }
      }
    }
  }

  private mutating func add(_ terms: [Entity.State], to deck: Deck.Key) throws {
    try store.changeTerms(in: deck) { writer in
      for (term, key) in zip(terms, try writer.insert(terms.map(\.record)[...])) {
        termKeys[term.id] = key.rawValue
        for (field, register) in zip(Entity.term.fields, term.registers) where register.stamp != 0 {
          try store.setStamp(register.stamp, of: field.name, in: Entity.term.name(of: key.rawValue))
        }
        try place(key.rawValue, as: term, by: writer)
      }
    }
  }

  private mutating func place(_ key: Int, as term: Entity.State, by writer: TermWriter) throws {
    tally.count(Entity.term.table)
    try database.execute("UPDATE term SET position = ? WHERE id = ?", [term.position, key])
    guard term.isDeleted else { return placed.append(key) }
    try writer.delete(Term.Key(rawValue: key))
    try database.execute(
      "UPDATE hidden_term SET with_deck = ? WHERE term = ?", [term.wentWithDeck, key])
  }

  private func byDeck<Element>(_ elements: [Element], _ term: (Element) -> Entity.State) throws
    -> [(Deck.Key, [Element])]
  {
    try Dictionary(grouping: elements) { term($0).deckID }.sorted { $0.key < $1.key }.map {
      id, elements in
      let key = try database.int("SELECT id FROM deck WHERE uid = ?", [id])
      guard key > 0 else { throw Parcel.Malformed() }
      return (Deck.Key(rawValue: key), elements)
    }
  }
}
