import Latin
import Study
import WordStore

/// The words that a class has met, which a teacher's reading takes as known.
package struct AssumedWords {
  private var words: Set<WordID> = []
  private var terms: Set<Term.Key> = []

  package init() {}

  package mutating func add(_ filter: TermFilter, of deck: Deck, in library: Library) throws {
    for term in try library.selection(of: deck, filter) {
      if let word = term.word { words.insert(word) } else { terms.insert(term.key) }
    }
  }

  func contains(_ lemma: Lemma) -> Bool {
    lemma.word.map { words.contains($0.id) } ?? lemma.terms.contains { terms.contains($0.key) }
  }
}
