import Latin

extension Lexicon {
  /// What is amiss in a list's entry; nil if nothing is, or if it is no word of the lexicon.
  package func proofread(latin: String, meaning: String, partOfSpeech: PartOfSpeech?) -> Finding? {
    let words = words(opening: latin)
    let near = candidates(among: words, latin: latin, meaning: meaning, partOfSpeech: partOfSpeech)
    if let chosen = choose(from: near, meaning: meaning, partOfSpeech: partOfSpeech) {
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
    if isLinked, fit.slips > 0 { return Finding(kind: .slip, suggested: mended) }
    if replaced != mended { return Finding(kind: .doubt, suggested: replaced) }
    return isLinked && mended != latin ? Finding(kind: .macrons, suggested: mended) : nil
  }

  /// A preposition that takes one case only, listed with another: `ad + abl.`
  private static func wrongCase(in latin: String, after word: Word) -> Finding? {
    func cases(in text: String) -> [(label: Substring, tag: Tag)] {
      text.split { !$0.isLetter }.compactMap { label in
        Tag(word: label).flatMap { $0.category == .case ? (label, $0) : nil }
      }
    }
    // In causā (abl. of causa), and in ad + gen. of the gerund, the label means something else.
    guard word.partOfSpeech == .preposition, !latin.contains(" of ") else { return nil }
    let (taken, named) = (Set(word.constructions.flatMap(cases).map(\.tag)), cases(in: latin))
    guard taken.count == 1, named.count == 1, let right = taken.first, right != named[0].tag,
      right != .genitive
    else {
      return nil
    }
    let label = named[0].label
    return Finding(
      kind: .slip, suggested: latin[..<label.startIndex] + right.rawValue + latin[label.endIndex...]
    )
  }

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
