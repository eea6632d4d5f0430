import FoundationEssentials

/// Something that happened to a card, by way of one of the terms that share it.
package struct CardEvent: Equatable, Sendable {
  package enum Change: Equatable, Sendable {
    /// `seen` is how many events the card had when the answer was given.
    case review(Answer, seen: Int)
    /// The card became this one, which no review explains, or with nil it became new again.
    case restart(Card?)
  }

  package let change: Change
  /// The permanent id of the term.
  package let term: String
  /// When it counts as having happened: its time, unless the clock stood behind the card's log.
  package let turn: Date
  /// Tells apart a term's events of one millisecond.
  package let tie: Int

  package init(_ change: Change, term: String, turn: Date, tie: Int = 0) {
    self.change = change
    self.term = term
    self.turn = turn
    self.tie = tie
  }

  var answer: Answer? {
    if case .review(let answer, _) = change { answer } else { nil }
  }

  /// The order that every store gives to the same events. A restart has the last word in its turn.
  func precedes(_ other: CardEvent) -> Bool {
    turn != other.turn ? turn < other.turn : rankInTurn < other.rankInTurn
  }

  private var rankInTurn: (Int, String, Int, Int) {
    (answer == nil ? 1 : 0, term, tie, answer?.rating.rawValue ?? 0)
  }
}
