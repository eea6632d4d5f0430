import Study

/// What a teacher would say of a typed answer.
package struct Verdict: Equatable, Sendable {
  package enum Result: Sendable {
    case right, nearMiss, wrong
    /// The answer is right for a word that the prompt fits as well. Nothing is recorded.
    case tryAgain
  }

  package let result: Result
  /// Each meaning or principal part, marked separately.
  package let marks: [Mark]
  /// The term that the answer belongs to instead.
  package let other: Term?
  /// What there is to say besides right or wrong, in sentences.
  package let remarks: [String]

  package var rating: Rating? {
    switch result {
    case .right: .good
    case .nearMiss: .hard
    case .wrong: .again
    case .tryAgain: nil
    }
  }
}
