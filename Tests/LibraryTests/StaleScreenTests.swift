import Study
import Testing
import WordStore

@testable import Library

/// A screen acts on what it read before a sync or another program changed the store.
struct StaleScreenTests {
  private let test: TestLibrary
  private let shown: Term
  private var library: Library { test.library }

  init() throws {
    test = try TestLibrary(count: 2)
    shown = try #require(try test.store.term(test.keys[0]))
    try test.library.apply(BulkEdit(deck: "Q"), to: [shown])
  }

  @Test func `a word that has moved is edited where it is`() throws {
    try library.edit(shown, to: Wording(latin: "rēx", meaning: "king"))
    #expect(try test.store.decks().map(\.termCount) == [1, 1])
    #expect(try test.store.terms(in: library.deck(named: "Q").key).map(\.latin) == ["rēx"])
  }

  @Test func `a word that has moved is deleted where it is`() throws {
    try library.delete(shown)
    #expect(try test.store.decks().map(\.termCount) == [0, 1])
  }

  @Test func `no word vanishes into a deleted deck`() throws {
    try library.delete(test.deck)
    #expect(throws: LibraryError.deckIsGone) {
      try library.add(Wording(latin: "rēx", meaning: "king"), to: test.deck.key)
    }
  }
}
