import FoundationEssentials
import Study
import WordLists
import WordStore

/// The files that a deck was imported from, and how. Paths mean nothing on another machine, so
/// this is neither exported nor synced.
struct DeckSources: Codable {
  struct Source: Codable {
    let path: String
    var reading: ListReader.Options
    /// The deck's name in a table of several decks.
    var part: String?
    /// Files are read again in the order of their first import.
    var place = 0
    var prunes = false
  }

  /// By the name under which the deck's terms know their list.
  private(set) var files: [String: Source] = [:]

  mutating func remember(_ file: ListFile, as list: String?, part: String?, prunes: Bool) {
    guard let list, let path = file.lastingPath else { return }
    var source = Source(path: path, reading: file.reading, part: part ?? file.part)
    (source.place, source.prunes) = (files[list]?.place ?? files.count, prunes)
    if let part, file.reading.hasDeckPerSheet {
      (source.reading.sheet, source.reading.hasDeckPerSheet, source.part) = (part, false, nil)
    }
    files[list] = source
  }
}

/// A deck that there is no file to read again for.
package struct NoSourceError: Error, Equatable, CustomStringConvertible {
  let deck: String

  package var description: String {
    "“\(deck)” remembers no file. Import one into it, and it can be imported again."
  }
}

extension Library {
  /// Reads a deck's files as they were last read, and gives the options that bring them into it.
  package func readListsAgain(of deck: Deck) throws -> (files: [ListFile], options: ImportOptions) {
    let sources = try sources(of: deck)
    guard !sources.files.isEmpty else { throw NoSourceError(deck: deck.name) }
    let files = try sources.files.values.sorted { $0.place < $1.place }.map {
      try readList(at: $0.path, options: $0.reading).keeping(part: $0.part)
    }
    return (
      files, ImportOptions(deck: deck.name, prunes: sources.files.values.allSatisfy(\.prunes))
    )
  }

  func sources(of deck: Deck) throws -> DeckSources {
    let stored = try store.value(of: .sources(of: deck))
    // What another version wrote may not be readable, and the next import replaces it.
    return stored.flatMap { try? JSONDecoder().decode(DeckSources.self, from: Data($0.utf8)) }
      ?? DeckSources()
  }

  func setSources(_ sources: DeckSources, of deck: Deck) throws {
    guard !sources.files.isEmpty else { return }
    let json = String(decoding: try JSONEncoder().encode(sources), as: UTF8.self)
    try store.set(.sources(of: deck), to: json)
  }
}

extension WordStore.Property {
  fileprivate static func sources(of deck: Deck) -> Self { Self("sources.\(deck.key.rawValue)") }
}
