import Study
import WordStore

extension Library {
  /// Passes on the terms that fit a filter and a search, deck by deck. If nothing is spelt as the
  /// search is, they are the words of which it is a form.
  package func forEachTerm(
    in decks: [Deck], _ filter: TermFilter, matching search: String?,
    _ body: (Term, Deck) throws -> Void
  ) throws {
    var isFound = false
    for deck in decks {
      try store.forEachTerm(in: deck.key, filter, matching: search.flatMap(Query.init)) {
        isFound = true
        try body($0, deck)
      }
    }
    guard !isFound, let terms = try search.flatMap({ InflectedSearch($0, in: self) })?.finish()
    else { return }
    let keys = Set(terms.map(\.key))
    for deck in decks where terms.contains(where: { $0.deck == deck.key }) {
      try store.forEachTerm(in: deck.key, filter) {
        if keys.contains($0.key) { try body($0, deck) }
      }
    }
  }

  /// Whether there is a filter and no term fits it, in a deck or with nil in any.
  package func isEmptySelection(in deck: Deck?, _ filter: TermFilter) throws -> Bool {
    guard filter != TermFilter() else { return false }
    let decks = try deck.map { [$0] } ?? store.decks()
    return try decks.allSatisfy { try store.terms(in: $0.key, filter).isEmpty }
  }

  /// Refuses an empty selection.
  package func checkSelection(in deck: Deck?, _ filter: TermFilter) throws {
    if try isEmptySelection(in: deck, filter) { throw try emptySelection(in: deck) }
  }

  func emptySelection(in deck: Deck?) throws -> LibraryError {
    guard let deck else { return .emptySelectionInAllDecks }
    return .emptySelection(deck: deck.name, lessons: try lessons(of: deck).map(\.name))
  }
}
