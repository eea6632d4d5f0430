/// Compares the macrons of a written word with those that it should have.
enum VowelLength {
  /// Whether the written word has a macron that no book would put on this one.
  static func isContradicted(_ word: LatinWord, by written: LatinWord) -> Bool {
    zip(written.text, word.text).enumerated().contains { index, letters in
      Spelling.isLong(letters.0) && !Spelling.isLong(letters.1)
        && !isConvention(at: index, in: word)
    }
  }

  /// The text, whose letters are the word's from `start` on, with the word's macrons. A letter that
  /// has another mark keeps it.
  static func marking(
    _ text: Substring, as word: LatinWord, from start: Int, keepingConventions: Bool
  ) -> String {
    let lengths = word.text.map(Spelling.isLong)
    var index = start - 1
    return text.map { letter in
      guard letter.isLetter else { return String(letter) }
      index += 1
      let plain = Spelling.withoutDiacritics(String(letter))
      let marked = Spelling.expandingTypedMacrons(plain + "_")
      let isFree = keepingConventions && isConvention(at: index, in: word)
      guard lengths.indices.contains(index), !isFree, [plain, marked].contains(String(letter))
      else { return String(letter) }
      return lengths[index] && marked.count == 1 ? marked : plain
    }.joined()
  }

  /// Books differ on a vowel before two consonants other than *ns* and *nf* (*fōrma*), before a
  /// consonantal *i* (*māior*), and on a final *o* or the *i* of *mihi* and *ubi*.
  static func isConvention(at index: Int, in word: LatinWord) -> Bool {
    let letters = Array(word.key)
    let next = letters.dropFirst(index + 1).prefix(2)
    guard let first = next.first else {
      return letters.last == "o" || word.ends("ihi", "ibi", "ubi", "asi", "isi")
    }
    if first == "i" { return next.count == 2 && next.allSatisfy(\.isVowel) }
    let isClosed = first == "x" || next.count { !$0.isVowel } == 2
    return isClosed && !["ns", "nf"].contains(String(next))
  }
}
