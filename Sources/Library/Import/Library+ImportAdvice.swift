import Study
import WordLists
import WordStore

/// Notices a file that would make a new deck of what is mostly an old one.
extension Library {
  /// Enough rows to know a list by, and few enough for one query.
  private static let sampleSize = 50

  /// A sentence that says how to update the old deck instead, if there is one.
  func adviceOnUpdating(by file: ListFile) throws -> [String] {
    guard let name = file.name, !file.namesDecks, try findDeck(named: file.deckName) == nil else {
      return []
    }
    let terms = file.list.terms
    let sample = stride(from: 0, to: terms.count, by: 1 + terms.count / Self.sampleSize).map {
      terms[$0]
    }
    if let deck = try deck(withIDsOf: sample) ?? deck(withOriginalOf: name, rows: terms) {
      return [Self.advice(toUpdate: deck.name)]
    }
    guard
      let old = try store.lists(ofAbout: terms.count, holding: sample.map(\.wording.latin)).first
    else { return [] }
    let isKnownName = name.file == old.file || name.isCopy(of: ListName(old.file))
    return [Self.advice(toUpdate: old.deck, renamingTo: isKnownName ? nil : old.file)]
  }

  /// The deck that most rows were exported from, as those of a package that went through Anki.
  private func deck(withIDsOf rows: [TermRecord]) throws -> Deck? {
    let keys = try rows.compactMap(\.id).compactMap { try store.term(withID: $0)?.deck }
    let most = keys.first { key in keys.count { $0 == key } * 2 > rows.count }
    return try most.flatMap { try store.deck($0) }
  }

  /// The deck `list`, if `list (1).csv` would be a new version in it, however much was corrected.
  private func deck(withOriginalOf name: ListName, rows: [TermRecord]) throws -> Deck? {
    guard let deck = try findDeck(named: name.original) else { return nil }
    let terms = try store.terms(in: deck.key)
    return name.earlierVersions(having: rows, among: terms).isEmpty ? nil : deck
  }

  private static func advice(toUpdate deck: String, renamingTo file: String? = nil) -> String {
    let renaming = file.map { "rename the file to “\($0)” and " } ?? ""
    return "Most of these words are already in the deck “\(deck)”. To update that deck instead of "
      + "making another, \(renaming)import with --deck \"\(deck)\"."
  }
}
