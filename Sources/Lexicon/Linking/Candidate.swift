import Latin

/// A word that a list's entry may stand for, with the evidence.
final class Candidate {
  let word: Word
  let fit: EntryFit
  /// How far the list's meaning is the word's; zero for one in another language.
  private(set) lazy var sense = gist.agreement(with: word)
  let isOfStatedKind: Bool
  private let gist: Gist

  /// Compares the entry with each spelling of the word, and keeps the best.
  init?(_ word: Word, for citation: Citation, gist: Gist, partOfSpeech: PartOfSpeech?) {
    let entry = word.entry
    let fits = ([entry] + entry.otherSpellings).compactMap { EntryFit(citation, to: $0) }
    guard
      let fit = fits.min(by: { ($0.differences, $0.rareParts) < ($1.differences, $1.rareParts) })
    else { return nil }
    self.word = word
    self.fit = fit
    self.gist = gist
    isOfStatedKind = partOfSpeech.map { $0 == word.partOfSpeech } ?? false
  }

  /// Whether the entry is this word with a slip or two, and not a word that the lexicon lacks.
  var isCredible: Bool {
    if fit.lacksCapital, sense == 0 { return false }
    if fit.differences == 0 { return true }
    if sense > 0 { return !(fit.suggestsAnotherWord && fit.strangers > 0) }
    return fit.differences == 1 && fit.agreements > 0 && !fit.suggestsAnotherWord
  }

  /// The greater is the better: first the parts, then the meaning, then the smaller signs.
  var merit: [Int] {
    let signs = [isOfStatedKind, fit.isMarkedAlike, fit.isNumberedAlike, fit.isCapitalizedAlike]
    return [-fit.differences, sense] + signs.map { $0 ? 1 : 0 }
  }
}
