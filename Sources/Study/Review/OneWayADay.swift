import Latin

/// A term's card, with the word by which other terms may share it.
package struct SharedCard: Equatable, Sendable {
  package let key: CardKey
  package let word: WordID?

  package init(_ key: CardKey, word: WordID?) {
    self.key = key
    self.word = word
  }
}

/// Lets a card into a day's review once, whichever term shows it, and a word in one way only:
/// asked a second way, it would still be in the mind from the first.
package struct OneWayADay {
  private enum Owner: Hashable {
    case word(WordID)
    case term(Term.Key)

    init(_ card: SharedCard) {
      self = card.word.map(Owner.word) ?? .term(card.key.term)
    }
  }

  private struct Way: Hashable {
    let owner: Owner
    let question: Question
  }

  private var ways: [Owner: Question] = [:]
  private var asked: Set<Way> = []
  private var admitted: Set<Way> = []
  /// Whether a card was kept out because its word is asked another way.
  package private(set) var hasDeferred = false

  package init(askedToday cards: [SharedCard]) {
    for card in cards {
      ways[Owner(card)] = card.key.question
      asked.insert(Way(owner: Owner(card), question: card.key.question))
    }
  }

  /// Takes a card in, if it may come. An urgent one comes even as its word's second way.
  package mutating func admit(_ card: SharedCard, isUrgent: Bool = false) -> Bool {
    let way = Way(owner: Owner(card), question: card.key.question)
    guard let chosen = ways[way.owner] else {
      ways[way.owner] = way.question
      return admitted.insert(way).inserted
    }
    guard chosen == way.question || isUrgent || asked.contains(way) else {
      hasDeferred = hasDeferred || !admitted.contains(way)
      return false
    }
    return admitted.insert(way).inserted
  }
}
