/// What became of a term when its turn came in a drill.
package enum DrillOutcome: String, Sendable {
  case right, wrong
  /// The user suspended the term.
  case suspended
  /// The term was found deleted, suspended or no longer fit for the question.
  case gone
}
