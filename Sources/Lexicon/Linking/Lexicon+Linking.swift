import Latin

extension Lexicon {
  /// The share of a bare word's occurrences that must be one word's for it to be taken as that
  /// word on no other evidence: *rēx* is, and *modo* is not.
  private static let sureShare = 0.9

  /// The word that a list's entry stands for; nil when that is not sure.
  package func link(latin: String, meaning: String, partOfSpeech: PartOfSpeech?) -> Word? {
    checkedLink(latin: latin, meaning: meaning, partOfSpeech: partOfSpeech)?.word
  }

  /// The word of `link`, and whether the entry has a slip in it.
  package func checkedLink(latin: String, meaning: String, partOfSpeech: PartOfSpeech?)
    -> (word: Word, hasSlip: Bool)?
  {
    let words = words(opening: latin)
    if let word = Self.identical(to: latin, among: words) { return (word, false) }
    return choose(among: words, latin: latin, meaning: meaning, partOfSpeech: partOfSpeech)
      .map { ($0.word, $0.fit.slips > 0 || Self.wrongCase(in: latin, after: $0.word) != nil) }
  }

  /// A list's entry with its grammar: the lexicon's if it links, and else what the rules make of it.
  package func entry(latin: String, meaning: String, partOfSpeech: PartOfSpeech?) -> Entry {
    let words = words(opening: latin)
    if let word = Self.identical(to: latin, among: words),
      word.partOfSpeech == partOfSpeech ?? word.partOfSpeech
    {
      return word.entry
    }
    let near = candidates(among: words, latin: latin, meaning: meaning, partOfSpeech: partOfSpeech)
    if let chosen = choose(from: near, meaning: meaning, partOfSpeech: partOfSpeech) {
      return chosen.fit.entry(
        as: partOfSpeech, isImpersonal: Gist(meaning).isImpersonal || latin.contains("impers"))
    }
    let entry = Entry(latin, partOfSpeech: partOfSpeech)
    if let known = near.first, known.fit.hasWrongPart, entry.isInflected {
      return entry.doubted(for: known.word.latin, isMeant: known.sense > 0)
    }
    return entry.isInflected ? entry : verbPhrase(latin) ?? entry
  }

  private static func identical(to latin: String, among words: [Word]) -> Word? {
    let same = words.filter { $0.latin == latin }
    // A bare word such as ōs or cum may be an entry of one word and the headword of another.
    return same.count == 1 && (words.count == 1 || latin.contains(",")) ? same[0] : nil
  }

  /// The words that the entry could be, the best first.
  func candidates(among words: [Word], latin: String, meaning: String, partOfSpeech: PartOfSpeech?)
    -> [Candidate]
  {
    guard !words.isEmpty, let citation = Citation(latin) else { return [] }
    // A label such as “+ abl.” may stand on either side of the card.
    let gist = Gist(meaning + " (" + latin.drop { !"(+".contains($0) }.dropFirst())
    return words.compactMap {
      Candidate($0, for: citation, gist: gist, partOfSpeech: partOfSpeech ?? citation.partOfSpeech)
    }.sorted {
      $0.merit == $1.merit
        ? $0.word.rank < $1.word.rank : $1.merit.lexicographicallyPrecedes($0.merit)
    }
  }

  func choose(among words: [Word], latin: String, meaning: String, partOfSpeech: PartOfSpeech?)
    -> Candidate?
  {
    let all = candidates(among: words, latin: latin, meaning: meaning, partOfSpeech: partOfSpeech)
    return choose(from: all, meaning: meaning, partOfSpeech: partOfSpeech)
  }

  func choose(from candidates: [Candidate], meaning: String, partOfSpeech: PartOfSpeech?)
    -> Candidate?
  {
    let all = candidates.filter(\.isCredible)
    guard let best = all.first else { return nil }
    let rivals = all.dropFirst()
    // Most entries are settled by their parts, and their meaning need not be read.
    if rivals.isEmpty, best.fit.agreements > 0 { return best }
    if best.sense > 0 {
      // The adverb and the preposition ante are both “before”: a card for both goes to the commoner.
      let isTied = rivals.first?.merit == best.merit && best.fit.agreements > 0
      return isTied ? nil : best
    }
    // The parts speak for one word and the meaning for another.
    if rivals.contains(where: { $0.sense > 0 && $0.fit.strangers == 0 }) { return nil }
    if best.fit.agreements > 0 {
      return rivals.allSatisfy { $0.merit != best.merit || Self.eclipses(best.word, $0.word) }
        ? best : nil
    }
    return isSureByItself(best, meaning: meaning, stated: partOfSpeech) ? best : nil
  }

  /// *Iūs*, law, has the very forms of *iūs*, broth, and a list hardly ever means the broth.
  private static func eclipses(_ word: Word, _ other: Word) -> Bool {
    word.latin == other.latin && word.frequency >= sureShare * (word.frequency + other.frequency)
  }

  /// A headword with no parts and a meaning that says nothing may still be another word's form,
  /// or a name.
  private func isSureByItself(
    _ candidate: Candidate, meaning: String, stated: PartOfSpeech?
  ) -> Bool {
    guard candidate.fit.isCapitalizedAlike else { return false }
    let headword = candidate.fit.entry(as: nil).headword
    let gist = Gist(meaning)
    var (own, total) = (0.0, 0.0)
    for reading in readings(of: headword.filter(\.isLetter)) {
      let isOwn = reading.word == candidate.word
      if !isOwn, gist.agreement(with: reading.word) > 0 { return false }
      if !isOwn, candidate.isOfStatedKind, reading.word.partOfSpeech != stated { continue }
      let likelihood = Self.likelihood(
        of: reading, isCapitalized: headword.first?.isUppercase == true)
      total += likelihood
      if isOwn { own = likelihood }
    }
    return own >= Self.sureShare * total
  }

  /// *Iter faciō*: a noun that depends on a verb, and the verb as a list names it.
  private func verbPhrase(_ latin: String) -> Entry? {
    guard let space = latin.firstIndex(of: " "), latin[..<space].allSatisfy(\.isLetter) else {
      return nil
    }
    let (noun, rest) = (String(latin[..<space]), String(latin[space...].dropFirst()))
    let words = words(opening: rest)
    guard let verb = choose(among: words, latin: rest, meaning: "", partOfSpeech: .verb),
      verb.word.partOfSpeech == .verb, verb.word.id != Self.sum,
      let object = readings(of: noun).first, object.word.partOfSpeech == .noun,
      let form = object.analysis.forms.first(where: {
        $0.tags.isDisjoint(with: [.nominative, .vocative])
      })
    else { return nil }
    return Entry(phrase: latin, words: form.text, verb: verb.fit.entry(as: nil))
  }
}
