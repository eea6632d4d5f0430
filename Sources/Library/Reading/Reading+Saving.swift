import Latin
import Passages
import Study
import WordStore

extension Reading {
  /// Which of the unknown words are worth learning.
  package enum Worth: Equatable, Sendable {
    case occurring(times: Int)
    /// The fewest that bring the share of known running words up to this.
    case reaching(percent: Int)

    package static let all = Worth.occurring(times: 1)
  }

  /// What saving did. There is no deck when there was nothing to put in one.
  package struct Saved {
    package let deck: Deck?
    package let added: Int
  }

  /// In order of appearance.
  package func unknownWords(_ worth: Worth) -> [Occurrence] {
    switch worth {
    case .occurring(let times):
      return unknownWords.filter { $0.count >= times }
    case .reaching(let percent):
      // Of two that occur as often here, the one that is commoner elsewhere repays more.
      let best = unknownWords.sorted {
        ($0.count, $0.lemma.frequency) > ($1.count, $1.lemma.frequency)
      }
      var known = coverage.known
      return best.prefix { word in
        defer { known += word.count }
        return known * 100 < percent * coverage.tokens
      }.sorted { $0.firstToken < $1.firstToken }
    }
  }

  /// Adds one word of the text to a deck, with the sentence in which it stands here.
  package func save(token: Int, toDeckNamed name: String) throws -> Saved {
    let word = parses.best(ofToken: token).map {
      Occurrence(lemma: $0.lemma, firstToken: token, count: 1, isKnown: false)
    }
    return try save(word.map { [$0] } ?? [], toDeckNamed: name)
  }

  /// Adds words to a deck, which is made if need be, each with its sentence as the note. A word
  /// that the deck already has is left as it is.
  package func save(_ unknown: [Occurrence], toDeckNamed name: String) throws -> Saved {
    guard !unknown.isEmpty else { return Saved(deck: nil, added: 0) }
    // Sections make good lessons, unless their numbers start again and would upset the order.
    let hasLessons = passage.sections == passage.sections.sorted()
    let store = library.store
    return try library.undoably("the saving of words from “\(text.kept.title)”") {
      let deck = try library.findOrCreateDeck(named: name)
      let present = try DeckWords(of: deck, in: library)
      let new = unknown.filter { !present.contains($0.lemma) }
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
