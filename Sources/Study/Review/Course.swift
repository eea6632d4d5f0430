/// How a deck is reviewed. The review screen asks for it the first time.
package struct Course: Equatable, Sendable, Codable {
  /// The last lesson that new words may come from; nil for the whole deck.
  package var lessonReached: String?
  /// The questions for which new cards are brought in.
  package var questions: [Question]
  package var answering: Answering

  package init(
    lessonReached: String? = nil, questions: [Question] = [.meaning],
    answering: Answering = .selfMarked
  ) {
    self.lessonReached = lessonReached
    self.questions = questions
    self.answering = answering
  }
}
