import Latin
import Study

/// The terms that share their cards, and all that has happened to those cards.
struct WordMemory {
  struct Member {
    let key: Term.Key
    let id: String
    /// 0 for a deleted term.
    let deck: Int
    let word: WordID?
  }

  var terms: [Member] = []
  var events: [Question: [CardEvent]] = [:]

  /// The log of a card, or with `term` the part of it that stands under one term.
  func log(of question: Question, under term: Term.Key? = nil) -> CardLog {
    let id = terms.first { $0.key == term }?.id
    let all = events[question, default: []]
    return CardLog(
      id == nil ? withoutCopies(all) : all.filter { $0.term == id }, asking: question,
      of: terms.first.map { $0.word?.rawValue ?? $0.id } ?? "")
  }

  /// A history that was imported into two decks stands under two terms, but happened once.
  private func withoutCopies(_ events: [CardEvent]) -> [CardEvent] {
    guard terms.count > 1 else { return events }
    let turns = Dictionary(grouping: events, by: \.turn)
    return events.filter { event in
      !turns[event.turn, default: []].contains { other in
        guard other.term != event.term, case .review(let answer, let seen) = event.change,
          case .review(answer, let seenByOther) = other.change
        else { return false }
        return (seen, other.term) < (seenByOther, event.term)
      }
    }
  }
}
