/// One sound of a word, with the letters that spell it.
package struct Sound: Equatable, Sendable {
  enum Kind {
    case shortVowel
    /// A long vowel or a diphthong.
    case longVowel
    case consonant
    /// A consonant that counts as two: *x*, *z*, and *i* between vowels.
    case doubleConsonant
    /// The letter *h*, which closes no syllable.
    case breath
  }

  let letters: String
  /// The restored classical sound, in the International Phonetic Alphabet.
  package let ipa: String
  let kind: Kind

  package var isVowel: Bool { kind == .shortVowel || kind == .longVowel }
}
