/// The change that makes the lexicon's spelling of a word into a list's: *ann-* into *adn-*, *iūdex*
/// into *jūdex*, or *fōrma* into *forma* where a book does not mark such a vowel.
struct Respelling: Sendable {
  private let usual: LatinWord
  private let written: LatinWord
  /// The places at which the list's own letter holds.
  private var kept: [Int] = []

  /// Nil if there is nothing to change. Marks are kept only for a list that has all the others.
  init?(from usual: LatinWord, to written: LatinWord, keepingMarks: Bool) {
    self.usual = usual
    self.written = written
    guard usual.key == written.key else {
      kept = written.text.prefix(usual.sharedLength(with: written)).enumerated()
        .filter { "jJ".contains($1) }.map(\.offset)
      return
    }
    kept = zip(usual.text, written.text).enumerated().filter { index, letters in
      let isMarkedOtherwise = letters.0 != letters.1 && !(letters.0.isASCII && letters.1.isASCII)
      return "jJ".contains(letters.1)
        || (keepingMarks && isMarkedOtherwise && VowelLength.isConvention(at: index, in: usual))
    }.map(\.offset)
    if kept.isEmpty { return nil }
  }

  func callAsFunction(_ word: LatinWord) -> LatinWord {
    withOwnLetters(usual.key == written.key ? word : withOwnBeginning(word))
  }

  private func withOwnLetters(_ word: LatinWord) -> LatinWord {
    var letters = Array(word.text)
    let own = Array(written.text)
    for index in kept where index < word.sharedLength(with: usual) {
      guard "jJ".contains(own[index]) || VowelLength.isConvention(at: index, in: word) else {
        continue
      }
      let letter = letters[index].isUppercase ? own[index].uppercased() : own[index].lowercased()
      letters[index] = letter.first ?? letters[index]
    }
    return LatinWord(String(letters))
  }

  private func withOwnBeginning(_ word: LatinWord) -> LatinWord {
    let start = usual.sharedLength(with: written)
    let shared = zip(usual.key.reversed(), written.key.reversed()).prefix { $0 == $1 }.count
    let end = min(shared, min(usual.count, written.count) - start)
    let old = usual.dropLast(end)
    // An added letter depends on the one after it: coniiciō has coniēcī.
    let context = old.count == start ? usual.prefix(start + 1) : old
    guard word.key.hasPrefix(context.key) else { return word }
    return usual.prefix(start) + written.dropLast(end).text.dropFirst(start).lowercased()
      + String(word.text.dropFirst(old.count))
  }
}
