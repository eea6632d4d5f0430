import Latin
import Study
import WordStore

extension Library {
  /// The deck of this name, in any case and with or without macrons, if there is one.
  package func findDeck(named name: String) throws -> Deck? {
    try store.deck(named: Spelling.composed(name))
      ?? store.decks().first { Self.comparable($0.name) == Self.comparable(name) }
  }

  /// The deck of this name, or without a name the current one.
  package func deck(named name: String?) throws -> Deck {
    guard let name else {
      guard let deck = try currentDeck() else { throw LibraryError.noDecks }
      return deck
    }
    guard let deck = try findDeck(named: name) else {
      throw LibraryError.unknownDeck(name, decks: try store.decks().map(\.name))
    }
    return deck
  }

  /// The deck of this name, which is made if there is none.
  package func findOrCreateDeck(named name: String) throws -> Deck {
    let name = try TypedText.required(name, as: "deck's name")
    return try store.write { try findDeck(named: name) ?? store.createDeck(named: name) }
  }

  /// The deck last opened or imported into; nil only when there are no decks.
  package func currentDeck() throws -> Deck? {
    try store.deckKey(.currentDeck).flatMap(store.deck) ?? store.decks().first
  }

  package func makeCurrent(_ deck: Deck) throws {
    guard !store.isReadOnly, try store.deckKey(.currentDeck) != deck.key else { return }
    try store.set(.currentDeck, to: String(deck.key.rawValue))
  }

  package func rename(_ deck: Deck, to name: String) throws {
    let name = try TypedText.required(name, as: "deck's name")
    try undoably("the renaming of “\(deck.name)”") {
      if let other = try findDeck(named: name), other.key != deck.key {
        throw LibraryError.deckExists(other.name)
      }
      try store.rename(deck.key, to: name)
    }
  }

  /// Deletes a deck, whose words keep their memory, and returns the backup that still holds it.
  @discardableResult
  package func delete(_ deck: Deck) throws -> StoreFile {
    let backup = try Backups(of: store.file).make(.deckDeletion, at: now)
    try undoably("the deletion of the deck “\(deck.name)”") { try store.delete(deck.key) }
    return backup
  }

  /// The terms to study, in lesson order. An empty selection is an error that lists the lessons.
  package func terms(of deck: Deck, _ filter: TermFilter) throws -> [Term.Key] {
    let terms = try store.activeTerms(in: deck.key, filter)
    guard terms.isEmpty else { return terms }
    guard try store.term(at: 0, in: deck.key) != nil else {
      throw LibraryError.emptyDeck(deck.name)
    }
    try store.forEachTerm(in: deck.key, filter) { _ in
      throw LibraryError.allSuspended(deck: deck.name)
    }
    throw try emptySelection(in: deck)
  }

  func lessons(of deck: Deck) throws -> [Lesson] {
    try store.lessons(in: deck.key).compactMap(\.lesson)
  }

  static func comparable(_ name: String) -> String {
    Spelling.withoutDiacritics(name).lowercased()
  }
}

extension WordStore.Property {
  fileprivate static let currentDeck = Self("current.deck")
}

extension WordStore {
  func deckKey(_ property: Property) throws -> Deck.Key? {
    try value(of: property).flatMap { Int($0) }.map(Deck.Key.init)
  }
}
