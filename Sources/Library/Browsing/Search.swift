import Study
import WordStore

/// A search of one deck that runs in short steps, so that its first page shows before the rest.
///
/// Headwords come first, then words of which the text is a form, then whole words, then parts of
/// words; each kind in alphabetical order.
package final class Search {
  /// Enough for any ordinary deck in one step, and few enough for a step to go unnoticed.
  private static let stepLength = 4000

  private let library: Library
  private let deck: Deck.Key
  private let query: Query
  private var cursor: SearchCursor? = .start
  private var inflected: InflectedSearch?
  private var found: [[Term.Key]] = Query.Fit.allCases.map { _ in [] }

  /// Starts a search and takes its first step. It is nil for a blank text.
  package convenience init?(_ text: String, in deck: Deck.Key, of library: Library) throws {
    try self.init(text, in: deck, of: library, inflected: InflectedSearch(text, in: library))
  }

  /// The searches of several decks can share the part that passes over the whole store.
  init?(_ text: String, in deck: Deck.Key, of library: Library, inflected: InflectedSearch?) throws
  {
    guard let query = Query(text) else { return nil }
    self.library = library
    self.deck = deck
    self.query = query
    self.inflected = inflected
    try advance()
  }

  package var isComplete: Bool { cursor == nil && inflected == nil }

  /// How many terms have been found so far.
  package var count: Int { found.reduce(0) { $0 + $1.count } }

  /// The terms found so far, best first.
  package var keys: [Term.Key] { Array(found.joined()) }

  package func term(at index: Int) throws -> Term? {
    var index = index
    for keys in found {
      if keys.indices.contains(index) { return try library.store.term(keys[index]) }
      index -= keys.count
    }
    return nil
  }

  package func advance() throws {
    guard let start = cursor else { return try advanceInflected() }
    cursor = try library.store.search(deck, for: query, from: start, length: Self.stepLength) {
      found[$1.rawValue].append($0)
    }
  }

  private func advanceInflected() throws {
    guard let terms = try inflected?.advance() else { return }
    inflected = nil
    let first = Query.Fit.headword.rawValue
    let keys = terms.filter { $0.deck == deck && !found[first].contains($0.key) }.map(\.key)
    let moved = Set(keys)
    for index in found.indices { found[index].removeAll(where: moved.contains) }
    found[first] += keys
  }
}
