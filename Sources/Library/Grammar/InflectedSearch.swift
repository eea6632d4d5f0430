import Latin
import Lexicon
import Study
import WordStore

/// The part of a search that finds the terms of which the text is an inflected form.
package final class InflectedSearch {
  private let word: WrittenWord
  private let library: Library
  private var unlinked: UnlinkedTerms

  /// Nil for a text that is not one word.
  package init?(_ text: String, in library: Library) {
    let words = text.split(separator: " ")
    guard words.count == 1, words[0].count > 1, words[0].allSatisfy(\.isLetter) else { return nil }
    word = WrittenWord(String(words[0]))
    self.library = library
    unlinked = UnlinkedTerms(for: [word], in: library.store)
  }

  /// Takes one short step, and after the last returns the terms found, of all decks.
  func advance() throws -> [Term]? {
    try unlinked.advance()
    return unlinked.isComplete ? try finish() : nil
  }

  /// Takes all the steps at once.
  package func finish() throws -> [Term] {
    try unlinked.complete()
    return try library.lexicon.readings(of: word).flatMap {
      try library.store.terms(linkedTo: $0.word.id)
    } + unlinked.readings(of: word).flatMap(\.terms)
  }
}
