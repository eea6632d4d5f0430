import Latin

/// How macrons count in a typed answer.
package enum MacronRule: String, CaseIterable, Sendable {
  case ignore
  /// The answer is right without them, and the missed length is shown.
  case note
  case require
}

/// Judges the marking of long vowels.
package enum Macrons {
  /// Whether entries mark every long vowel, so that an unmarked one is short and not unknown.
  ///
  /// A final i or o is nearly always long, so a list that leaves them bare marks only in part.
  package static func areComplete(in entries: [String]) -> Bool {
    let finals = entries.flatMap(finalVowels)
    return entries.contains { $0.contains(where: Spelling.isLong) }
      && finals.count(where: Spelling.isLong) * 10 >= finals.count * 9
  }

  /// Whether two spellings of one word agree in length, as far as `expected` tells.
  static func agree(_ typed: String, with expected: String, unmarkedIsShort: Bool) -> Bool {
    zip(typed, expected).allSatisfy { typed, expected in
      Spelling.isLong(expected)
        ? Spelling.isLong(typed) : !(unmarkedIsShort && Spelling.isLong(typed))
    }
  }

  /// Whether an entry leaves bare a vowel that must be long.
  static func areMissing(in entry: String) -> Bool {
    !finalVowels(in: entry).allSatisfy(Spelling.isLong)
  }

  private static func finalVowels(in entry: String) -> [Character] {
    entry.split { !$0.isLetter }.compactMap { word in
      let key = Spelling.folded(word)
      return (key.hasSuffix("i") || key.hasSuffix("o")) && !endShort.contains(key) ? word.last : nil
    }
  }

  private static let endShort: Set<String> = [
    "alibi", "cito", "cui", "dummodo", "duo", "ego", "ibi", "ilico", "mihi", "modo", "nisi",
    "quasi", "quomodo", "sibi", "tibi", "ubi",
  ]
}
