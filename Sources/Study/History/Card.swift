import FoundationEssentials

/// How far a card has come.
package enum Phase: String, Sendable, Codable {
  case learning, review, relearning
}

/// The state that a review leaves a card in.
package struct Schedule: Equatable, Sendable {
  package var phase: Phase
  /// The learning step, from 0; always 0 in the review phase.
  package var step: Int
  package var memory: Memory
  /// In the review phase, the start of a study day.
  package var due: Date

  package init(phase: Phase, step: Int = 0, memory: Memory, due: Date) {
    self.phase = phase
    self.step = step
    self.memory = memory
    self.due = due
  }

  /// Whether a review could have left these numbers.
  package var isPossible: Bool {
    step >= 0 && Memory.stabilities.contains(memory.stability)
      && Memory.difficulties.contains(memory.difficulty)
  }
}

/// One question about a term, with its memory state. It exists from its first review.
package struct Card: Equatable, Sendable {
  package var question: Question
  package var schedule: Schedule
  package var lastReview: Date
  package var lastReviewDay: StudyDay

  package init(question: Question, schedule: Schedule, lastReview: Date, lastReviewDay: StudyDay) {
    self.question = question
    self.schedule = schedule
    self.lastReview = lastReview
    self.lastReviewDay = lastReviewDay
  }
}

/// Names a card, whether or not it has been reviewed yet.
package struct CardKey: Hashable, Sendable {
  package let term: Term.Key
  package let question: Question

  package init(_ term: Term.Key, _ question: Question) {
    self.term = term
    self.question = question
  }
}
