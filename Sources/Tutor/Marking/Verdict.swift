import Latin
import Study

/// What a teacher would say of an answer.
package struct Verdict: Equatable, Sendable {
  package enum Result: Sendable {
    case right, nearMiss, wrong
    /// The answer is right for a word that the prompt fits as well. Nothing is recorded.
    case tryAgain
  }

  package let result: Result
  /// Each meaning, principal part or form, marked separately.
  package let marks: [Mark]
  /// The term that the answer belongs to instead.
  package let other: Term?
  /// What there is to say besides right or wrong, in sentences.
  package let remarks: [String]
  /// What overruling the verdict is about: the words that it found wrong, or those that it let
  /// pass only because they were counted right before.
  package let disputed: [String]

  init(
    _ result: Result, marks: [Mark] = [], other: Term? = nil, remarks: [String] = [],
    disputed: [String] = []
  ) {
    self.result = result
    self.marks = marks
    self.other = other
    self.remarks = remarks
    self.disputed = disputed
  }

  package var rating: Rating? {
    switch result {
    case .right: .good
    case .nearMiss: .hard
    case .wrong: .again
    case .tryAgain: nil
    }
  }

  /// The remark that an answer belongs to another word.
  static func naming(_ headword: String, meaning: String, form: String? = nil) -> String {
    let isForm = form.map { Spelling.folded($0) != Spelling.folded(headword) } ?? false
    let line = meaning.split(whereSeparator: \.isNewline).joined(separator: "; ")
    return "That is \(isForm ? "a form of " : "")\(headword), \(line)."
  }
}
