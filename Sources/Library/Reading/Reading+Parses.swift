import Latin
import Lexicon
import Passages
import Study
import WordStore

extension Reading {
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

    /// How a correction names the word.
    fileprivate var wordName: String { lemma.word?.id.rawValue ?? lemma.wording.latin }
    fileprivate var tagNames: String { tags.map(\.rawValue).joined(separator: " ") }
  }

  /// A reading with less chance than this is not worth a reader's thought.
  private static let leastChance: Float = 0.03
  /// On paper, where room is dear, another word is named only from this chance up.
  private static let fairChance: Float = 0.2

  /// Every way to read a word, the likeliest first.
  package func parses(ofToken index: Int) -> [Parse] {
    parsed.choices(ofToken: index).map { parse($0, ofToken: index) }
  }

  package func parse(ofToken index: Int) -> Parse? {
    parsed.best[index].map { parse($0, ofToken: index) }
  }

  /// What else the word may well be; nothing if its reading is sure.
  package func alternatives(ofToken index: Int) -> [Parse] {
    guard parse(ofToken: index)?.isSure == false else { return [] }
    let others = parses(ofToken: index).dropFirst()
    return others.prefix(1) + others.dropFirst().filter { $0.choice.chance >= Self.leastChance }
  }

  /// Another dictionary word that the sentence gives a fair chance.
  func rivalWord(ofToken index: Int) -> Lemma? {
    let own = parse(ofToken: index)?.lemma.id
    return alternatives(ofToken: index).first {
      $0.lemma.id != own && $0.choice.chance >= Self.fairChance
    }?.lemma
  }

  /// The tense that a participle makes with a form of *sum* next to it, or one word further.
  package func compoundTense(ofToken index: Int) -> (auxiliary: Int, tags: Tags)? {
    guard let own = parse(ofToken: index), own.tags.contains(.participle) else { return nil }
    for other in [index + 1, index - 1, index + 2, index - 2]
    where passage.areInOneClause(index, other) {
      guard let sum = parse(ofToken: other), sum.lemma.word?.id == Lexicon.sum,
        let tags = CompoundTense.tags(participle: own.tags, auxiliary: sum.tags)
      else { continue }
      return (other, tags.subtracting(.genders))
    }
    return nil
  }

  package func isCorrected(_ index: Int) -> Bool { corrected.contains(index) }

  /// Keeps the user's reading of a word in this place, or with nil leaves it to the sentence again.
  package func correct(token index: Int, to parse: Parse?) throws {
    let context = passage.context(ofToken: index)
    if let parse {
      try library.store.keep(
        CorrectedReading(context: context, word: parse.wordName, tags: parse.tagNames))
      corrected.insert(index)
    } else {
      try library.store.deleteCorrectedReading(in: context)
      corrected.remove(index)
    }
    parsed.settle([index: parse?.choice])
    tally()
  }

  /// A correction whose word or parse the lexicon no longer offers is passed over.
  func applyCorrections() throws {
    let kept = Dictionary(grouping: try library.store.correctedReadings(), by: \.context)
    guard !kept.isEmpty else { return }
    var choices: [Int: ParsedPassage.Choice?] = [:]
    for index in passage.tokens.indices {
      guard let correction = kept[passage.context(ofToken: index)]?.first else { continue }
      let tags = Tags(
        correction.tags.split(separator: " ").compactMap { Tag(rawValue: String($0)) })
      let meant = parses(ofToken: index).first {
        $0.wordName == correction.word && $0.choice.has(tags)
      }
      if let meant { choices[index] = meant.choice }
    }
    corrected = Set(choices.keys)
    parsed.settle(choices)
  }

  /// A name that is spelt as a common word, such as *Iūra*, is never surely that word.
  private func parse(_ choice: ParsedPassage.Choice, ofToken index: Int) -> Parse {
    let match = found[passage.tokens[index].text][choice.reading]
    let isInDoubt = parsed.kinds[index] == .name && !match.lemma.isProperName && !isCorrected(index)
    return Parse(match: match, choice: choice, isSure: choice.isSure && !isInDoubt)
  }
}
