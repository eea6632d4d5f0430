import Latin

/// A deck's own settings, apart from any store.
package struct DeckRecord: Equatable, Sendable {
  /// The permanent id, where the file has one.
  package var id: String?
  package var name: String
  package var course: Course?
  package var plans: [Plan]
  /// Whether it is the deck that comes with the program, under whatever name.
  package var isBundled: Bool
  /// The ids of the bundled terms, and of the rows of lists, that the user deleted from it.
  package var deletedIDs: [String]

  package init(
    id: String? = nil, name: String, course: Course? = nil, plans: [Plan] = [],
    isBundled: Bool = false,
    deletedIDs: [String] = []
  ) {
    self.id = id
    self.name = name
    self.course = course
    self.plans = plans
    self.isBundled = isBundled
    self.deletedIDs = deletedIDs
  }
}

/// All that a store holds for a user, or a selection of it.
package struct Snapshot: Equatable, Sendable {
  package var decks: [DeckRecord]
  package var terms: [TermRecord]
  /// The headwords marked as known.
  package var knownWords: [String]
  /// Those of `knownWords` that stand for certain words of the lexicon only.
  package var knownByWord: [WordID: String]
  /// The settings that the user has changed, as `tabella config` shows them.
  package var settings: [String: String]
  package var texts: [KeptText] = []
  package var correctedReadings: [CorrectedReading] = []

  package init(
    decks: [DeckRecord] = [], terms: [TermRecord] = [], knownWords: [String] = [],
    knownByWord: [WordID: String] = [:], settings: [String: String] = [:]
  ) {
    self.decks = decks
    self.terms = terms
    self.knownWords = knownWords
    self.knownByWord = knownByWord
    self.settings = settings
  }
}
