extension Snapshot {
  /// What can be handed to someone else: the words and the plans, as yet unstudied and unedited.
  package var withoutHistory: Snapshot {
    Snapshot(
      decks: decks.map { DeckRecord(name: $0.name, plans: $0.plans) },
      terms: terms.map { term in
        // A word that has left its list stays suspended, so that it leaves the receiver's too.
        var shared = TermRecord(
          id: term.id, deck: term.deck, wording: term.wording, isSuspended: term.origin.isPruned,
          origin: Origin(file: term.origin.file, isPruned: term.origin.isPruned))
        (shared.link, shared.changed) = (term.link, term.changed)
        return shared
      })
  }
}
