import Study
import Tutor
import WordStore

/// A short quiz on the bundled deck that finds which of its words the user knows already.
///
/// Its answers are not recorded, and nothing changes until its result is accepted.
package final class PlacementQuiz {
  package let deck: Deck
  /// Nil when the quiz is over.
  package private(set) var current: (exercise: Exercise, choice: MultipleChoice)?

  private let library: Library
  private var placement: Placement
  private var generator: SeededGenerator
  private var index = 0
  private var missed: Set<Term.Key> = []

  /// Without the bundled deck, it takes the current one.
  package init(in library: Library, seed: Int = .random(in: .min ... .max)) throws {
    self.library = library
    deck =
      try library.store.deckKey(.bundledDeck).flatMap(library.store.deck)
      ?? library.deck(named: nil)
    placement = Placement(size: deck.termCount)
    generator = SeededGenerator(seed: seed)
    try advance()
  }

  package var progress: String { "\(placement.answerCount + 1) / \(Placement.length)" }

  /// Takes the option that was picked, or nil for "I don't know".
  package func answer(_ option: Int?) throws {
    guard let (exercise, choice) = current else { return }
    placement.record(option == choice.rightOption, at: index)
    if option != choice.rightOption { missed.insert(exercise.term.key) }
    try advance()
  }

  /// The words to mark as known: the start of the deck, less those that were missed.
  package func knownTerms() throws -> [Term] {
    try library.store.terms(in: deck.key, arranged: Arrangement(order: .lesson))
      .prefix(placement.knownCount).filter { !missed.contains($0) }.compactMap(library.store.term)
  }

  /// Marks the words, and has review go on from the first that is not known.
  package func accept() throws {
    try library.undoably("the placement quiz") {
      try library.setKnown(true, terms: knownTerms())
      if try library.store.course(of: deck.key) == nil {
        try library.setCourse(Course(), of: deck.key)
      }
    }
  }

  private func advance() throws {
    current = nil
    while current == nil, let next = placement.next(using: &generator) {
      index = next
      guard let term = try library.store.term(at: next, in: deck.key),
        let exercise = try library.exercise(CardKey(term.key, .meaning))
      else { continue }
      current = try library.choice(for: exercise, seed: next).map { (exercise, $0) }
    }
  }
}
