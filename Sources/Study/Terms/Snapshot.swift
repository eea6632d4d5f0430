import FoundationEssentials
import Latin

/// A term with its history, apart from any store: what is imported and exported.
package struct TermRecord: Equatable, Sendable {
  /// The permanent id, where the file has one.
  package var id: String?
  /// The name of the deck, where the file has one.
  package var deck: String?
  package var wording: Wording
  package var isSuspended: Bool
  package var origin: Origin
  /// Oldest first.
  package var answers: [Answer]
  package var cards: [Card]
  package var suspendedQuestions: Set<Question> = []
  package var accepted: [AcceptedAnswer] = []
  /// When the text last changed; nil if it never has, or the file does not say.
  package var changed: Date?
  /// When each card was moved or reset by hand, if that was after its last review.
  package var rescheduled: [Question: Date] = [:]
  /// The word, where the program itself vouches for it. No file is believed in this.
  package var link: Link?

  package init(
    id: String? = nil, deck: String? = nil, wording: Wording, isSuspended: Bool = false,
    origin: Origin = Origin(), answers: [Answer] = [], cards: [Card] = []
  ) {
    self.id = id
    self.deck = deck
    self.wording = wording
    self.isSuspended = isSuspended
    self.origin = origin
    self.answers = answers
    self.cards = cards
  }
}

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
