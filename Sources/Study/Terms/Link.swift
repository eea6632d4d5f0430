import Latin

/// The word of the lexicon that a term stands for. Terms with one word share their cards.
package struct Link: Hashable, Sendable {
  package let word: WordID
  package let partOfSpeech: PartOfSpeech?

  package init(_ word: WordID, partOfSpeech: PartOfSpeech? = nil) {
    self.word = word
    self.partOfSpeech = partOfSpeech
  }
}
