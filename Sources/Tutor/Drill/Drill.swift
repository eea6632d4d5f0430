import Study

/// A shuffled pile of terms, gone through until each has been answered rightly.
///
/// Its terms, seed and outcomes decide everything, so replaying them undoes or resumes it.
package struct Drill: Sendable {
  /// How many terms count: all but those that left the pile unanswered.
  package private(set) var total: Int
  /// How many terms have been answered rightly.
  package private(set) var cleared = 0
  /// How many were right at the first try.
  package private(set) var rightAtOnce = 0
  /// The terms that were missed, in the order of their first miss.
  package private(set) var missed: [Term.Key] = []
  /// From 1; each further round takes the leftovers of the one before.
  package private(set) var round = 1

  private var pile: ArraySlice<Term.Key>
  private var leftovers: [Term.Key] = []
  private var generator: SeededGenerator

  package init(terms: [Term.Key], seed: Int, outcomes: some Sequence<DrillOutcome> = []) {
    generator = SeededGenerator(seed: seed)
    pile = terms.shuffled(using: &generator)[...]
    total = terms.count
    for outcome in outcomes { record(outcome) }
  }

  /// The term to ask, or nil when the drill is over.
  package var current: Term.Key? { pile.first }

  package mutating func record(_ outcome: DrillOutcome) {
    guard let term = pile.popFirst() else { return }
    switch outcome {
    case .right:
      cleared += 1
      if round == 1 { rightAtOnce += 1 }
    case .wrong:
      leftovers.append(term)
      if round == 1 { missed.append(term) }
    case .suspended, .gone:
      total -= 1
      missed.removeAll { $0 == term }
    }
    if pile.isEmpty, !leftovers.isEmpty { startRound(after: term) }
  }

  private mutating func startRound(after last: Term.Key) {
    var next = leftovers.shuffled(using: &generator)
    if next.count > 1, next[0] == last {
      next.swapAt(0, Int.random(in: 1..<next.count, using: &generator))
    }
    pile = next[...]
    leftovers = []
    round += 1
  }
}
