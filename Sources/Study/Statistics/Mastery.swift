/// How far the terms of a lesson have come. Each count includes those after it.
package struct Mastery: Equatable, Sendable {
  /// The stability, in days, from which a card counts as mature.
  package static let matureStability = 21.0

  package let terms: Int
  /// Reviewed at least once.
  package let seen: Int
  /// Through the learning steps.
  package let learnt: Int
  package let mature: Int

  package init(terms: Int, seen: Int, learnt: Int, mature: Int) {
    self.terms = terms
    self.seen = seen
    self.learnt = learnt
    self.mature = mature
  }
}
