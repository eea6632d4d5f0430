/// The ordinal numbers by which textbooks count their chapters.
package enum Ordinal {
  /// The value of `tertium` or `TERTIA`, up to twelve; nil for any other word.
  package static func value(of word: some StringProtocol) -> Int? {
    let folded = Spelling.folded(word)
    return stems.firstIndex { [$0 + "um", $0 + "a"].contains(folded) }.map { $0 + 1 }
  }

  /// Folded, so with u for v.
  private static let stems = [
    "prim", "secund", "terti", "quart", "quint", "sext", "septim", "octau", "non", "decim",
    "undecim", "duodecim",
  ]
}
