import Latin
import Passages

/// How each word of a passage is read in its sentence.
package struct Parses: Sendable {
  /// One way to read a word in its place.
  package struct Parse: Sendable {
    package let match: Match
    let choice: ParsedPassage.Choice
    /// Whether it is beyond reasonable doubt, gender aside.
    package let isSure: Bool

    package var lemma: Lemma { match.lemma }
    /// In its likeliest gender.
    package var tags: Tags { choice.tags }
    /// With every gender that the sentence leaves open.
    package var openTags: Tags { choice.openTags }
  }

  /// A reading with less chance than this is not worth a reader's thought.
  private static let leastChance: Float = 0.03
  /// On paper, where room is dear, another word is named only from this chance up.
  private static let fairChance: Float = 0.2

  /// What the dictionaries make of each token.
  private let matches: [[Match]]
  var parsed: ParsedPassage
  /// The tokens whose reading the user has chosen.
  package internal(set) var corrected: Set<Int> = []

  init(of passage: Passage, _ found: LookUp) {
    matches = passage.tokens.map { found[$0.text] }
    parsed = ParsedPassage(passage) { text in
      found[text].map {
        WordReading(
          word: $0.lemma.word, latin: $0.lemma.wording.latin,
          partOfSpeech: $0.lemma.wording.partOfSpeech, frequency: $0.lemma.frequency,
          analysis: $0.analysis)
      }
    }
  }

  /// Every way to read a word, the likeliest first.
  package func all(ofToken index: Int) -> [Parse] {
    parsed.choices(ofToken: index).map { parse($0, ofToken: index) }
  }

  package func best(ofToken index: Int) -> Parse? {
    parsed.best[index].map { parse($0, ofToken: index) }
  }

  /// What else the word may well be; nothing if its reading is sure.
  package func alternatives(ofToken index: Int) -> [Parse] {
    guard best(ofToken: index)?.isSure == false else { return [] }
    let others = all(ofToken: index).dropFirst()
    return others.prefix(1) + others.dropFirst().filter { $0.choice.chance >= Self.leastChance }
  }

  /// Another dictionary word that the sentence gives a fair chance.
  func rivalWord(ofToken index: Int) -> Lemma? {
    let own = best(ofToken: index)?.lemma.id
    return alternatives(ofToken: index).first {
      $0.lemma.id != own && $0.choice.chance >= Self.fairChance
    }?.lemma
  }

  /// A name that is spelt as a common word, such as *Iūra*, is never surely that word.
  private func parse(_ choice: ParsedPassage.Choice, ofToken index: Int) -> Parse {
    let match = matches[index][choice.reading]
    let isInDoubt =
      parsed.kinds[index] == .name && !match.lemma.isProperName && !corrected.contains(index)
    return Parse(match: match, choice: choice, isSure: choice.isSure && !isInDoubt)
  }
}
