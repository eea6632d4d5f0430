import Study
import Tutor
import WordStore

/// What overruling a verdict changed in the answers that pass for a term.
package struct Precedent {
  private let term: Term.Key
  private let answers: [AcceptedAnswer]
  private let isAccepted: Bool

  /// Lets the disputed answers pass from now on, or no longer.
  static func set(_ verdict: Verdict, on exercise: Exercise, isAccepted: Bool, in store: WordStore)
    throws -> Precedent
  {
    let term = exercise.term.key
    let before = try store.acceptedAnswers(for: term)
    let changing = verdict.disputed
      .map { AcceptedAnswer(question: exercise.question, cue: exercise.cue, text: $0) }
      .filter { before.contains($0) != isAccepted }
    try store.setAccepted(isAccepted, changing, for: term)
    return Precedent(term: term, answers: changing, isAccepted: isAccepted)
  }

  func takeBack(in store: WordStore) throws {
    try store.setAccepted(!isAccepted, answers, for: term)
  }
}
