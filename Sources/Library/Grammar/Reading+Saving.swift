import Latin
import Study
import WordStore

extension Reading {
  /// What saving did. There is no deck when there was nothing to put in one.
  package struct Saved {
    package let deck: Deck?
    package let added: Int
  }

  /// Adds the unknown words to a deck, which is made if need be: in order of appearance, each with
  /// its sentence as the note. A word that the deck already has is left as it is.
  package func saveUnknownWords(toDeckNamed name: String) throws -> Saved {
    let unknown = unknownWords
    guard !unknown.isEmpty else { return Saved(deck: nil, added: 0) }
    // Sections make good lessons, unless their numbers start again and would upset the order.
    let hasLessons = passage.sections == passage.sections.sorted()
    let store = library.store
    return try store.write {
      let deck = try library.findOrCreateDeck(named: name)
      var present: Set<[String]> = []
      try store.forEachTerm(in: deck.key) { present.insert([$0.latin, $0.meaning]) }
      let new = unknown.filter { occurrence in
        let lemma = occurrence.lemma
        return !present.contains([lemma.wording.latin, lemma.wording.meaning])
          && !lemma.terms.contains { $0.deck == deck.key }
      }
      try store.changeTerms(in: deck.key) { writer in
        for occurrence in new { try writer.insert(word(for: occurrence, hasLesson: hasLessons)) }
      }
      return Saved(deck: deck, added: new.count)
    }
  }

  private func word(for occurrence: Occurrence, hasLesson: Bool) -> Wording {
    let lemma = occurrence.lemma
    // What stands before the first marker comes first.
    let section = passage.tokens[occurrence.firstToken].section ?? passage.sections.first
    return Wording(
      latin: lemma.wording.latin, meaning: lemma.wording.meaning,
      lesson: hasLesson ? section.map { Lesson(String($0)) } : nil,
      partOfSpeech: lemma.entry.partOfSpeech, note: passage.sentence(around: occurrence.firstToken))
  }
}
