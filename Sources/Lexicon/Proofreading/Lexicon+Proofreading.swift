import Latin

extension Lexicon {
  /// What is amiss in a list's entry; nil if nothing is, or if it is no word of the lexicon.
  package func proofread(latin: String, meaning: String, partOfSpeech: PartOfSpeech?) -> Finding? {
    let words = words(opening: latin)
    let near = candidates(among: words, latin: latin, meaning: meaning, partOfSpeech: partOfSpeech)
    if let chosen = choose(from: near, meaning: meaning, partOfSpeech: partOfSpeech) {
      // Among homographs the number may be a dictionary's, which tells them apart.
      if near.count == 1, chosen.fit.isMisnumbered {
        return Finding(kind: .doubt, suggested: chosen.word.latin)
      }
      let finding = Self.finding(in: latin, chosen.fit, isLinked: true)
      return Self.wrongCase(in: finding?.suggested ?? latin, after: chosen.word) ?? finding
    }
    if let meant = near.first, meant.sense > 0 {
      return Self.finding(in: latin, meant.fit, isLinked: false)
    }
    return words.isEmpty
      ? misspeltHeadword(latin, meaning: meaning, partOfSpeech: partOfSpeech) : nil
  }

  private static func finding(in latin: String, _ fit: EntryFit, isLinked: Bool) -> Finding? {
    let (mended, replaced) = (fit.corrected(), fit.corrected(replacingStrangers: true))
    // An entry that is half mended would pass for sound.
    if replaced != mended { return Finding(kind: .doubt, suggested: replaced) }
    if isLinked, fit.slips > 0 { return Finding(kind: .slip, suggested: mended) }
    return isLinked && mended != latin ? Finding(kind: .macrons, suggested: mended) : nil
  }

  /// A preposition that takes one case only, listed with another: `ad + abl.`
  static func wrongCase(in latin: String, after word: Word) -> Finding? {
    guard word.partOfSpeech == .preposition else { return nil }
    func words(in text: String) -> [Substring] { text.split { !$0.isLetter } }
    func grammaticalCase(_ label: Substring) -> Tag? {
      Tag(word: label).flatMap { $0.category == .case ? $0 : nil }
    }
    let taken = Set(word.constructions.flatMap(words).compactMap(grammaticalCase))
    // Beside any other word, as in ex (opp. in + acc.) or causā (abl. of causa), the label may
    // speak of something else.
    let own = Set(words(in: word.latin).map(Spelling.folded))
    let others = words(in: latin).filter {
      !own.contains(Spelling.folded($0)) && !wordsBeforeCase.contains($0.lowercased())
    }
    guard taken.count == 1, let right = taken.first, right != .genitive, others.count == 1,
      let label = others.first, let named = grammaticalCase(label), named != right
    else { return nil }
    return Finding(
      kind: .slip, suggested: latin[..<label.startIndex] + right.rawValue + latin[label.endIndex...]
    )
  }

  private static let wordsBeforeCase: Set = [
    "prep", "preposition", "präp", "with", "w", "takes", "mit", "m", "c", "or",
  ]

  /// A headword that is no Latin at all, and one letter from a word whose parts and meaning fit.
  private func misspeltHeadword(_ latin: String, meaning: String, partOfSpeech: PartOfSpeech?)
    -> Finding?
  {
    let written = latin.prefix(while: \.isLetter)
    let key = Spelling.folded(written)
    guard key.utf8.count >= Self.shortestMisspelling, readings(of: key).isEmpty else { return nil }
    for near in headwordKeys(oneLetterFrom: key) {
      for word in words(openingWith: near) {
        let openings = [word.headword] + word.entry.principalParts.prefix(1).map { $0.spellings[0] }
        guard let opening = openings.first(where: { Spelling.folded($0) == near }) else { continue }
        let rest = latin[written.endIndex...]
        let mended = Spelling.withoutDiacritics(opening) + rest
        guard
          let chosen = choose(
            among: [word], latin: mended, meaning: meaning, partOfSpeech: partOfSpeech),
          chosen.sense > 0, chosen.fit.differences == 0
        else { continue }
        // Mended, dēlicia, dēliciae would give one form twice.
        if rest.split(whereSeparator: { !$0.isLetter }).map(Spelling.folded).contains(near) {
          return Finding(kind: .doubt, suggested: word.latin)
        }
        // Without a part in full to bear it out, it may be a spelling that the lexicon lacks.
        let isSure = chosen.fit.agreements > 1 && !rest.contains("-")
        return Finding(kind: isSure ? .slip : .doubt, suggested: chosen.fit.corrected())
      }
    }
    return nil
  }

  /// Shorter words are all a letter from one another.
  private static let shortestMisspelling = 4
}
