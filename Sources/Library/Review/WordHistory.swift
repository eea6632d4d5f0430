import Study
import WordStore

/// How a word has fared, in all the decks that have it.
package struct WordHistory: Sendable {
  /// In the order of the questions.
  package let cards: [CardStanding]
  /// Oldest first.
  package let answers: [Answer]
  /// What it was taken for, most often first.
  package let mixUps: [MixUp]
}

extension Library {
  package func history(of term: Term) throws -> WordHistory {
    try store.read {
      let answers = try store.sharedAnswers(of: term.key)
      let mixUps = try Dictionary(grouping: answers.compactMap(\.mistakenFor), by: \.self)
        .compactMap { id, times in
          try store.term(withID: id).map { MixUp(term: term, other: $0, times: times.count) }
        }
      return WordHistory(
        cards: try store.standings(of: term.key), answers: answers,
        mixUps: mixUps.sorted { ($1.times, $0.other.id) < ($0.times, $1.other.id) })
    }
  }

  /// Whether a card of the word keeps lapsing.
  package func isHard(_ term: Term.Key) throws -> Bool {
    try store.standings(of: term).contains(where: \.isHard)
  }

  /// Stops reviewing one question about a word, in every deck, or takes it up again.
  package func setSuspended(_ question: Question, of term: Term, _ isSuspended: Bool) throws {
    try store.write {
      for term in try terms(sharingWordWith: term) {
        try store.setSuspended(CardKey(term.key, question), isSuspended)
      }
    }
  }

  /// The term itself, and those of any deck that stand for the same word.
  func terms(sharingWordWith term: Term) throws -> [Term] {
    try term.word.map(store.terms(linkedTo:)) ?? [term]
  }
}
