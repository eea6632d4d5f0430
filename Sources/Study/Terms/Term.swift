import Latin

/// A word in a deck of the store. The word's properties read as the term's own.
@dynamicMemberLookup
package struct Term: Equatable, Sendable {
  /// A term's handle in one store. It is never given to another term.
  package struct Key: RawRepresentable, Hashable, Sendable, Codable {
    package let rawValue: Int

    package init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  package let key: Key
  /// The permanent id, which stays the same from store to store.
  package let id: String
  package let deck: Deck.Key
  package var wording: Wording
  package var isSuspended: Bool
  package var origin: Origin
  /// Nil where the lexicon is not sure which word it is.
  package let link: Link?
  /// The questions that are not asked, even while the term is not suspended.
  package var suspendedQuestions: Set<Question>

  package init(
    key: Key, id: String, deck: Deck.Key, wording: Wording, isSuspended: Bool = false,
    origin: Origin = Origin(), link: Link? = nil, suspendedQuestions: Set<Question> = []
  ) {
    self.key = key
    self.id = id
    self.deck = deck
    self.wording = wording
    self.isSuspended = isSuspended
    self.origin = origin
    self.link = link
    self.suspendedQuestions = suspendedQuestions
  }

  package var word: WordID? { link?.word }

  /// The one that its list gives, or else the lexicon's.
  package var partOfSpeech: PartOfSpeech? { wording.partOfSpeech ?? link?.partOfSpeech }

  package subscript<Value>(dynamicMember path: KeyPath<Wording, Value>) -> Value {
    wording[keyPath: path]
  }
}
