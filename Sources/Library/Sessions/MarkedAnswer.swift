import Study
import Tutor

/// An answer with its verdict, which the learner may overrule.
package struct MarkedAnswer {
  package let exercise: Exercise
  package let typed: String
  package let verdict: Verdict
  package private(set) var isOverruled = false

  package init(exercise: Exercise, typed: String, verdict: Verdict) {
    self.exercise = exercise
    self.typed = typed
    self.verdict = verdict
  }

  /// The rating that stands.
  package var rating: Rating {
    let given = verdict.rating ?? .again
    return !isOverruled ? given : given.isPass ? .again : .good
  }

  /// Whether the same answer will pass from now on.
  package var setsPrecedent: Bool { isOverruled && rating.isPass && !verdict.disputed.isEmpty }

  /// Turns the verdict round, or back again. It must be the last answer of the session.
  package func overruled(in session: some Session) throws -> MarkedAnswer {
    var answer = self
    answer.isOverruled.toggle()
    if answer.isOverruled {
      try session.overrule(verdict, on: exercise, as: answer.rating)
    } else {
      try session.overrule(as: answer.rating)
    }
    return answer
  }
}
