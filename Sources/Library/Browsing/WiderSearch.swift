import Lexicon
import Study
import WordStore

/// What the other decks and the lexicon have for a search that found nothing. It runs in steps.
package final class WiderSearch {
  /// The best of each source: more would push the next source out of sight.
  private static let mostFromEach = 5

  package private(set) var decks: [(deck: Deck, terms: [Term])] = []
  /// Nil until the decks have all been searched.
  package private(set) var words: [Word]?

  private let text: String
  private let library: Library
  private let inflected: InflectedSearch?
  private var waiting: ArraySlice<Deck>
  private var search: Search?

  package init(_ text: String, outside deck: Deck.Key, of library: Library) throws {
    self.text = text
    self.library = library
    inflected = InflectedSearch(text, in: library)
    waiting = try library.store.decks().filter { $0.key != deck }[...]
  }

  package var isComplete: Bool { words != nil }

  package func advance() throws {
    guard let deck = waiting.first else {
      words = wordsOfLexicon
      return
    }
    if let search {
      try search.advance()
    } else {
      search = try Search(text, in: deck.key, of: library, inflected: inflected)
    }
    guard search?.isComplete != false else { return }
    let terms = try search?.keys.prefix(Self.mostFromEach).compactMap(library.store.term) ?? []
    if !terms.isEmpty { decks.append((deck, terms)) }
    search = nil
    waiting.removeFirst()
  }

  /// By their Latin, and then the commonest by their meaning.
  private var wordsOfLexicon: [Word] {
    let byLatin = library.lexicon.completions(of: text, limit: Self.mostFromEach)
    let byMeaning = library.lexicon.words(meaning: text, limit: Self.mostFromEach + byLatin.count)
    return byLatin + byMeaning.filter { !byLatin.contains($0) }.prefix(Self.mostFromEach)
  }
}
