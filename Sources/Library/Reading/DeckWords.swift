import Latin
import Study
import WordStore

/// Which words a deck has, so that a text's words are not saved to it twice.
package struct DeckWords {
  /// Nil for a deck that is yet to be made.
  package let deck: Deck.Key?
  private var wordings: Set<[String]> = []
  private var words: Set<WordID> = []

  package init(of deck: Deck?, in library: Library) throws {
    self.deck = deck?.key
    guard let deck else { return }
    try library.store.forEachTerm(in: deck.key) { term in
      wordings.insert([term.latin, term.meaning])
      if let word = term.word { words.insert(word) }
    }
  }

  package func contains(_ lemma: Lemma) -> Bool {
    wordings.contains([lemma.wording.latin, lemma.wording.meaning])
      || lemma.terms.contains { $0.deck == deck }
      || lemma.word.map { words.contains($0.id) } == true
  }
}
