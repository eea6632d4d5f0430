import FoundationEssentials
import Study
import TestSupport

@testable import WordStore

/// A real store in a folder of its own, with one deck.
struct TestStore {
  let folder: TemporaryFolder
  let store: WordStore
  let deck: Deck.Key
  let keys: [Term.Key]

  init(_ words: [Wording]) throws {
    folder = try TemporaryFolder()
    store = try WordStore(StoreFile(path: folder.path("words.sqlite")))
    deck = try store.createDeck(named: "T").key
    keys = try store.changeTerms(in: deck) { writer in try words.map { try writer.insert($0) } }
  }

  func latin(_ filter: TermFilter = TermFilter(), matching text: String = "") throws -> [String] {
    var found: [String] = []
    try store.forEachTerm(in: deck, filter, matching: Query(text)) { found.append($0.latin) }
    return found
  }
}

extension StoreFile {
  var bytes: Data {
    get throws { try Data(contentsOf: URL(filePath: path)) }
  }

  var deckNames: [String] {
    get throws { try WordStore(self).decks().map(\.name) }
  }
}
