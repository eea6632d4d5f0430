/// How one word is said: its syllables, which of them is stressed, and their restored sounds.
package struct Pronunciation: Equatable, Sendable {
  /// The sounds of each syllable.
  package let sounds: [[Sound]]
  /// The place of the stressed syllable, from 0.
  package let stress: Int
  private let marksHiddenLengths: Bool

  /// A vowel without a macron is taken to be short.
  ///
  /// A final *-que* is known for an enclitic by itself; `hasEnclitic` tells of *-ne* and *-ve*.
  /// A hidden length, as in *āctum*, changes neither division nor stress, and many books leave it
  /// unmarked. Without `marksHiddenLengths` it is sounded, but not written in the syllables.
  package init(_ word: String, hasEnclitic: Bool = false, marksHiddenLengths: Bool = true) {
    self.marksHiddenLengths = marksHiddenLengths
    let spelling = LatinWord(word)
    sounds = Self.syllables(of: SoundReader(word).sounds, in: spelling)
    let count = sounds.count
    let leans = hasEnclitic || (spelling.ends("que") && !Self.withFixedQue.contains(spelling))
    if count < 2 || Self.stressedAtEnd.contains(spelling) || spelling.ends("duc") {
      stress = max(0, count - 1)
    } else if count == 2 || leans || Self.isHeavy(sounds[count - 2], before: sounds[count - 1])
      || (count > 3 && spelling.ends("facit", "facis"))
    {
      stress = count - 2
    } else {
      stress = count - 3
    }
  }

  package var syllables: [String] {
    sounds.indices.map { index in
      let spelt = sounds[index].map(\.letters).joined()
      return marksHiddenLengths || !hidesLength(index) ? spelt : Spelling.withoutDiacritics(spelt)
    }
  }

  /// Whether two consonants close the syllable, other than the *ns* and *nf* that always lengthen.
  private func hidesLength(_ index: Int) -> Bool {
    let coda = sounds[index].drop { !$0.isVowel }.dropFirst()
    let next = sounds.dropFirst(index + 1).first?.prefix { !$0.isVowel } ?? []
    let consonants = (coda + next).prefix(2).map(\.ipa)
    return !coda.isEmpty && consonants.count == 2 && !["ns", "nf"].contains(consonants.joined())
  }

  /// The word in the International Phonetic Alphabet: `aˈmiː.kʊs`.
  package var ipa: String {
    var parts = sounds.map { $0.map(\.ipa).joined() }
    // A doubled i closes one syllable and opens the next.
    for index in parts.indices.dropFirst() where parts[index].hasPrefix("jj") {
      parts[index - 1].append(parts[index].removeFirst())
    }
    return parts.enumerated().map { index, part in
      (index == stress && parts.count > 1 ? "ˈ" : index > 0 ? "." : "") + part
    }.joined()
  }

  /// Each vowel makes a syllable, which takes with it the last consonant before it, or the last
  /// two if they are sounded together.
  private static func syllables(of sounds: [Sound], in word: LatinWord) -> [[Sound]] {
    let vowels = sounds.indices.filter { sounds[$0].isVowel }
    let starts = zip(vowels, vowels.dropFirst()).map { previous, vowel in
      let between = sounds[previous + 1..<vowel]
      guard let last = between.last, last.ipa != "ks" else { return vowel }
      guard let first = between.dropLast().last else { return vowel - 1 }
      let endsPrefix = ["ab", "ad", "ob", "sub"].contains(
        word.key.prefix(sounds[..<(vowel - 1)].reduce(0) { $0 + $1.letters.count }))
      let isGlide = ["gu", "su"].contains((first.letters + last.letters).lowercased())
      return vowel - (isGlide || (clusters.contains(first.ipa + last.ipa) && !endsPrefix) ? 2 : 1)
    }
    return zip([0] + starts, starts + [sounds.count]).map { Array(sounds[$0..<$1]) }
  }

  private static func isHeavy(_ syllable: [Sound], before next: [Sound]) -> Bool {
    let coda = syllable.drop { !$0.isVowel }.dropFirst()
    return syllable.contains { $0.kind == .longVowel } || next[0].kind == .doubleConsonant
      || coda.count > (next[0].kind == .breath ? 1 : 0)
  }

  /// A mute or *f* with a liquid, which leaves the syllable before it open: *te-ne-brae*.
  private static let clusters: Set<String> = [
    "pl", "pr", "bl", "br", "kl", "kr", "gl", "gr", "tr", "dr", "fl", "fr", "pʰl", "pʰr", "kʰl",
    "kʰr", "tʰr",
  ]
  /// Words in which *-que* no longer means "and", and draws no stress.
  private static let withFixedQue: WordSet = "itaque undique dēnique utique"
  /// Words that have lost a last syllable, and keep their stress where it was.
  private static let stressedAtEnd: WordSet = """
    illīc illūc illāc illinc istīc istūc istāc istinc adhūc abhinc posthāc antehāc
    """
}
