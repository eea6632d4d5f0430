/// How macrons count in a typed answer.
package enum MacronRule: String, CaseIterable, Sendable {
  case ignore
  /// The answer is right without them, and the missed length is shown.
  case note
  case require
}
