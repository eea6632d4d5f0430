import Study
import Tutor

/// A session's current exercise, as it is to be put to the learner.
package struct Turn {
  package enum Way {
    case selfMarked, typed
    case chosen(MultipleChoice)
  }

  package let exercise: Exercise
  package let way: Way
  /// Whether the word is to be taught first, as a review has never shown it nor a drill asked it.
  package let isNewWord: Bool
}

extension Session {
  /// Nil when the session is over. What has no options, as a table, is typed instead.
  package func turn() throws -> Turn? {
    guard let exercise = current else { return nil }
    let way: Turn.Way =
      switch answering {
      case .selfMarked: .selfMarked
      case .typed: .typed
      case .chosen: try library.choice(for: exercise, seed: turnSeed).map(Turn.Way.chosen) ?? .typed
      }
    let isNew = try self is ReviewSession && library.isNew(exercise.term)
    return Turn(exercise: exercise, way: way, isNewWord: isNew)
  }

  /// Marks the option that was picked, or with nil a blank, and records it.
  package func pick(_ option: Int?, from choice: MultipleChoice) throws -> Verdict {
    let verdict = choice.verdict(on: option)
    try answer(verdict.rating ?? .again, mistakenFor: verdict.other)
    return verdict
  }
}

extension ReviewSession {
  package var turnSeed: Int { (library.today.rawValue << 20) + tally.answers }
}
