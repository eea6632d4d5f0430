/// A quiz to be ready for: which words, what it asks, and when.
package struct Plan: Equatable, Sendable, Codable {
  package var filter: TermFilter
  package var questions: [Question]
  /// The day of the quiz.
  package var day: StudyDay

  package init(filter: TermFilter, questions: [Question], day: StudyDay) {
    self.filter = filter
    self.questions = questions
    self.day = day
  }
}
