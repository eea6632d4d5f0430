import FoundationEssentials

/// One line of a term's log.
package struct Answer: Equatable, Sendable {
  package enum Mode: String, Sendable, Codable {
    case drill, review
  }

  package var question: Question
  package var mode: Mode
  package var rating: Rating
  /// Stored to the millisecond.
  package var time: Date
  package var day: StudyDay
  /// The phase that a review found the card in; nil for its first review, and for a drill.
  package var priorPhase: Phase?
  /// The state that a review left the card in.
  package var result: Schedule?
  /// The permanent id of the term that a wrong typed answer belongs to.
  package var mistakenFor: String?

  package init(
    question: Question, mode: Mode, rating: Rating, time: Date, day: StudyDay,
    priorPhase: Phase? = nil, result: Schedule? = nil, mistakenFor: String? = nil
  ) {
    self.question = question
    self.mode = mode
    self.rating = rating
    self.time = time
    self.day = day
    self.priorPhase = priorPhase
    self.result = result
    self.mistakenFor = mistakenFor
  }
}
