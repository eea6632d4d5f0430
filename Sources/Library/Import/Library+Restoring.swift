import Lexicon
import Study
import WordStore

/// Restores what Tabella's JSON holds beside its terms.
extension Library {
  /// Gives the bundled deck the name that it has in an export, so that its terms are not doubled.
  func nameBundledDeck(as archive: Snapshot) throws {
    guard let name = archive.decks.first(where: \.isBundled)?.name,
      let deck = try store.deckKey(.bundledDeck).flatMap(store.deck),
      try findDeck(named: name) == nil
    else { return }
    try rename(deck, to: name)
  }

  /// Makes an export's missing decks with their ids, so that a later sync finds them the same.
  func createDecks(of archive: Snapshot) throws {
    for record in archive.decks {
      let name = try TypedText.required(record.name, as: "deck's name")
      guard try findDeck(named: name) == nil else { continue }
      _ = try store.createDeck(named: name, id: record.id.flatMap(TypedText.optional))
    }
  }

  /// Takes out of the bundled deck the terms that an export has moved to another. Their rows then
  /// bring them back there, with their ids.
  func releaseBundledTerms(movedIn archive: Snapshot, among rows: [TermRecord]) throws {
    guard let record = archive.decks.first(where: \.isBundled),
      let deck = try store.deckKey(.bundledDeck)
    else { return }
    let gone = Set(record.deletedIDs)
    let moved = try rows.filter { $0.deck != record.name }.compactMap(\.id).filter(gone.contains)
      .compactMap(store.term(withID:)).filter { $0.deck == deck }
    try store.changeTerms(moved, in: \.deck) { try $1.delete($0.key) }
  }

  func restore(_ archive: Snapshot, intoDeck name: String?) throws {
    for record in archive.decks where name == nil || archive.decks.count == 1 {
      try restore(record, into: findOrCreateDeck(named: name ?? record.name).key)
    }
    let headwords = Set(archive.knownWords).subtracting(archive.knownByWord.values)
    try store.setKnown(true, headwords: headwords.compactMap(TypedText.optional))
    try store.setKnown(true, words: archive.knownByWord.keys.filter { lexicon.word($0) != nil })
    if let fitted = archive.settings[Settings.parametersKey].flatMap({ Parameters($0) }),
      fitted != settings.parameters
    {
      try adopt(fitted)
    }
    try restoreTexts(of: archive)
    for key in Settings.Key.allCases {
      if let value = archive.settings[key.rawValue] { try change(key, to: value) }
    }
  }

  private func restore(_ record: DeckRecord, into deck: Deck.Key) throws {
    if let course = record.course { try store.setCourse(course, of: deck) }
    for plan in record.plans { try store.setPlan(plan, of: deck) }
    for id in record.deletedIDs.compactMap(TypedText.optional) {
      try store.rememberDeletion(ofID: id, from: deck)
      // A new store has all the bundled terms, and no import deletes one.
      if let term = try store.term(withID: id), term.deck == deck {
        try store.setSuspended(term.key, true)
      }
    }
  }
}
