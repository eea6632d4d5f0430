/// How answers are given. The raw values are stored.
package enum Answering: Int, CaseIterable, Sendable, Codable {
  /// The answer is shown, and the learner says whether they knew it.
  case selfMarked = 0
  case typed = 1
  /// One of four options is picked.
  case chosen = 2
}
