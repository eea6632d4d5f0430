import FoundationEssentials
import Study

/// Adds a history from elsewhere to a term's own, without doubling any of it.
package enum History {
  /// The incoming answers that the log does not hold yet. Both are oldest first.
  ///
  /// Anki needs a different time for each answer, so a trip through it may move one slightly.
  package static func answers(_ incoming: [Answer], missingFrom log: [Answer]) -> [Answer] {
    var unclaimed = Dictionary(grouping: log) { Kind($0) }.mapValues { $0.map(\.time)[...] }
    return incoming.filter { answer in
      var times = unclaimed[Kind(answer), default: []].drop { $0 < answer.time - 1 }
      let isKnown = times.first.map { $0 <= answer.time + 1 } ?? false
      if isKnown { times = times.dropFirst() }
      unclaimed[Kind(answer)] = times
      return !isKnown
    }
  }

  private struct Kind: Hashable {
    let question: Question
    let rating: Rating

    init(_ answer: Answer) {
      question = answer.question
      rating = answer.rating
    }
  }
}
