import Study

/// Notices macrons that a program destroyed when it saved the list.
enum MacronDamage {
  static func warnings(in terms: [TermRecord]) -> [String] {
    let remedy = "Save the original again as \"CSV UTF-8\" or as .xlsx, and import that."
    let suspects = terms.indices.filter {
      terms.span[$0].wording.latin.containsByte(where: isSuspect)
    }
    .map { terms[$0].wording }
    let garbled = suspects.first { isGarbled($0.latin) }?.latin
    let lost = exampleOfLoss(among: suspects, termCount: terms.count)
    return [
      lost.map { "Macrons were lost when the file was saved (\($0.excerpt)). \(remedy)" },
      garbled.map {
        "Macrons were garbled by opening the file in another encoding (\($0.excerpt)). \(remedy)"
      },
    ].compactMap { $0 }
  }

  /// `am?` could be a question, as `cūr?` is, and `quis?quid?` a slip; but not all over a list.
  private static func exampleOfLoss(among suspects: [Wording], termCount: Int) -> String? {
    let holed = suspects.filter { hasHole($0.latin) }
    if holed.count >= max(1, min(slips, termCount / termsForOneSlip)) { return holed.first?.latin }
    let questioned = suspects.filter { $0.latin.utf8.contains(questionMark) && !asks($0.meaning) }
    return questioned.count >= 2 && Double(questioned.count) >= Share.some * Double(termCount)
      ? questioned[0].latin : nil
  }

  /// A typist leaves out the space after a question mark no more often than this.
  private static let (slips, termsForOneSlip) = (3, 50)
  private static let questionMark = UInt8(ascii: "?")

  /// A question mark, or the first byte of `Ä`, `Å` or the replacement character.
  private static func isSuspect(_ byte: UInt8) -> Bool {
    byte == questionMark || byte == 0xC3 || byte == 0xEF
  }

  private static func asks(_ meaning: String) -> Bool { meaning.utf8.contains(questionMark) }

  private static func hasHole(_ latin: String) -> Bool {
    latin.unicodeScalars.contains("\u{FFFD}")
      || zip(latin.utf8, latin.utf8.dropFirst()).contains { $0 == questionMark && $1.isLetter }
  }

  /// The UTF-8 of a long vowel, read as Windows-1252, begins with one of these capitals.
  private static func isGarbled(_ latin: String) -> Bool {
    zip(latin, latin.dropFirst()).contains { $0.isLowercase && ($1 == "Ä" || $1 == "Å") }
  }
}
