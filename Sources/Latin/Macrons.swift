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

  /// Whether two spellings of the same words agree in length, as far as `expected` tells.
  package static func agree(_ typed: String, with expected: String, unmarkedIsShort: Bool) -> Bool {
    zip(typed.split(separator: " "), expected.split(separator: " ")).allSatisfy { typed, expected in
      let settled = endEitherWay.contains(LatinWord(expected)) ? expected.dropLast() : expected
      return zip(typed, settled).allSatisfy { typed, expected in
        guard Spelling.isLong(expected) else { return !(unmarkedIsShort && Spelling.isLong(typed)) }
        return Spelling.isLong(typed) || expected.unicodeScalars.contains(breve)
      }
    }
  }

  /// Whether an entry leaves bare a vowel that must be long.
  package static func areMissing(in entry: String) -> Bool {
    !finalVowels(in: entry).allSatisfy(Spelling.isLong)
  }

  private static func finalVowels(in entry: String) -> [Character] {
    entry.split { !$0.isLetter }.map { LatinWord($0) }
      .filter { $0.ends("i", "o") && !endShort.contains($0) && !endEitherWay.contains($0) }
      .compactMap(\.text.last)
  }

  /// Over a macron, it says that the vowel may have either length: *mihī̆*.
  private static let breve: Unicode.Scalar = "\u{306}"
  private static let endShort: WordSet = "cito cui dummodo duo modo nisi quasi"
  private static let endEitherWay: WordSet = "alibi ego ibi ilico mihi quomodo sibi tibi ubi"
}
