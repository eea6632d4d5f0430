import CCoreDeck
import Latin
import Lexicon
import Parallel
import Study
import WordLists
import WordStore

/// The deck that comes with the program, and how a store takes in each new version of it.
package struct BundledDeck: Sendable {
  /// `Data/core.csv`, as embedded in the binary.
  package static let core = BundledDeck(
    csv: Array(UnsafeBufferPointer(start: core_deck_bytes(), count: core_deck_size())))

  static let name = "Core"

  private let csv: [UInt8]

  init(csv: [UInt8]) {
    self.csv = csv
  }

  /// The rows, each with its permanent id. A row names a word, whose text is the lexicon's.
  package func rows() throws -> [TermRecord] {
    try Splitter.table(from: csv).rows.dropFirst().parallelMap { row in
      guard let word = Lexicon.builtIn.word(WordID(rawValue: row[1])) else {
        preconditionFailure("The lexicon lacks the word of \(row[0]).")
      }
      var wording = Wording(word)
      (wording.lesson, wording.note) = (Lesson(row[2]), row[3].isEmpty ? nil : row[3])
      var record = TermRecord(id: row[0], wording: wording)
      record.link = Link(word.id, partOfSpeech: word.partOfSpeech)
      return record
    }
  }

  /// Adds and corrects terms, but touches no history and nothing that the user edited or deleted.
  func install(in store: WordStore) throws {
    let version = version
    guard try store.value(of: .bundledVersion) != version else { return }
    try store.write {
      guard try store.value(of: .bundledVersion) != version else { return }
      if let deck = try deck(in: store) { try update(deck, in: store) }
      try store.set(.bundledVersion, to: version)
    }
  }

  /// The deck, under whatever name it has now; nil once the user has deleted it.
  private func deck(in store: WordStore) throws -> Deck? {
    if let key = try store.deckKey(.bundledDeck) { return try store.deck(key) }
    let deck = try store.deck(named: Self.name) ?? store.createDeck(named: Self.name)
    try store.set(.bundledDeck, to: String(deck.key.rawValue))
    return deck
  }

  private func update(_ deck: Deck, in store: WordStore) throws {
    let deleted = try store.deletedIDs(in: deck.key)
    let records = try rows().filter { $0.id.map(deleted.contains) != true }
    try store.changeTerms(in: deck.key) { writer in
      if store.isNew {
        try writer.insert(records[...], linkedTo: records.map { $0.link })
        return
      }
      for record in records {
        guard var term = try record.id.flatMap(store.term(withID:)) else {
          if try record.id.flatMap(store.hiddenTerm) == nil {
            try writer.insert([record], linkedTo: [record.link])
          }
          continue
        }
        guard term.deck == deck.key else { continue }
        if !term.origin.isEdited, term.wording != record.wording {
          term.wording = record.wording
          try writer.update(term)
        }
        try writer.moveToEnd(term.key)
      }
    }
  }

  private var version: String {
    var fingerprint = Fingerprint()
    fingerprint.add(csv.span)
    return "\(fingerprint)-\(Lexicon.builtIn.version)"
  }
}

extension WordStore.Property {
  static let bundledDeck = Self("bundled.deck")
  fileprivate static let bundledVersion = Self("bundled.version")
}
