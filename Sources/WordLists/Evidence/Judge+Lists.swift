import Study

/// Weighs whole readings of a file, by the terms that each would give.
extension Judge {
  /// What any row with two sides is worth, so that a list with no Latin in it still has a best
  /// reading to show.
  private static let bareMerit = 0.25

  /// From 0 to 1, where every row has only Latin on one side and none on the other.
  /// A skipped row counts for nothing, and a mended or miscut one for a half.
  func merit(of list: WordList) -> Double {
    let words = list.terms.sample.map(\.wording)
    guard !words.isEmpty else { return 0 }
    let mean = words.map(merit(of:)).reduce(0, +) / Double(words.count)
    let whole = Double(list.terms.count) - Double(min(list.mendedCount, list.terms.count)) / 2
    return mean * whole / Double(list.terms.count + list.skipped.count)
  }

  /// The share of terms that are plainly Latin with a meaning, as those in a sheet of marks, of
  /// instructions or of letters to paste are not.
  func shareOfWords(in list: WordList) -> Double {
    list.terms.sample.map(\.wording).share { word in
      let meaning = evidence(in: word.meaning)
      return language(of: word.latin) == .latin
        && (meaning.language != .latin && word.meaning.utf8.count > 1
          || isGloss(word.meaning, of: word.latin))
    }
  }

  /// Whether one of the several parts of a file is a word list.
  func isWordList(_ list: WordList) -> Bool {
    list.doubt == nil && shareOfWords(in: list) >= Share.some
  }

  /// Whether lines hold Latin and nothing else.
  func isOnlyLatin(_ lines: [String]) -> Bool {
    let found = lines.sample.filter { Heading([$0]) == nil }.map { evidence(in: $0) }
    let words = found.reduce(into: Evidence()) { sum, line in
      (sum.latin, sum.other) = (sum.latin + line.latin, sum.other + line.other)
    }
    return found.share { $0.latin > 0 && $0.other == 0 } > Share.most
      && words.share(of: .other) <= Share.some
  }

  private func merit(of word: Wording) -> Double {
    let purity =
      evidence(in: word.latin).share(of: .latin)
      * evidence(in: word.meaning, glosses: glosses(of: word.latin)).share(of: .other)
    let merit = Self.bareMerit + (1 - Self.bareMerit) * purity
    let holdsSeparator = [";", ":", "=", " - "].contains(where: word.latin.contains)
    return holdsSeparator || Self.isMiscut(word.latin) || Self.isMiscut(word.meaning)
      ? merit / 2 : merit
  }

  /// Whether a side shows the marks of a wrong cut: half a bracket or quotation, a comma with
  /// nothing after it, or a separator as programs write it.
  private static func isMiscut(_ side: String) -> Bool {
    let bytes = side.utf8
    let count = { (mark: Unicode.Scalar) in bytes.count { $0 == UInt8(ascii: mark) } }
    return count("(") != count(")") || count("\"") % 2 == 1 || count("|") > 0
      || bytes.last == UInt8(ascii: ",")
      || zip(bytes, bytes.dropFirst()).contains { $0 == UInt8(ascii: ";") && $1.isLetter }
  }
}
