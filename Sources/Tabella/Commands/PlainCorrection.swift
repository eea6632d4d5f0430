import Library

/// What a line of plain mode may ask for in place of an answer. It is thrown out of the question
/// that it interrupts.
enum PlainCorrection: String, Error {
  case undo = ":undo"
  case overrule = ":overrule"

  /// Carries it out, and says what came of it.
  ///
  /// - Parameter last: The session's last answer, if it was typed and marked.
  func apply(to session: some Session, last: inout MarkedAnswer?) throws -> String {
    switch self {
    case .undo:
      guard session.canUndo else { return "There is no answer to take back." }
      try session.undo()
      last = nil
      return "Took back the last answer."
    case .overrule:
      guard let answer = try last?.overruled(in: session) else {
        return "Only the last typed answer can be overruled."
      }
      last = answer
      return (answer.rating.isPass ? "Counted right." : "Counted wrong.")
        + (answer.setsPrecedent ? " That answer will pass from now on." : "")
    }
  }
}
