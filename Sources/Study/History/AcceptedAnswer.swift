/// A typed answer that the user counted right against the verdict, and that passes from then on.
package struct AcceptedAnswer: Hashable, Sendable {
  package let question: Question
  /// The form or sentence that was asked; empty for a question that is always the same.
  package let cue: String
  package let text: String

  package init(question: Question, cue: String = "", text: String) {
    self.question = question
    self.cue = cue
    self.text = text
  }
}
