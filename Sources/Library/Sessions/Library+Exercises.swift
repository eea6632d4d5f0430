import Latin
import Study
import Tutor
import WordStore

extension Library {
  /// More terms than begin with one whole headword, or hold one common English word, in any deck
  /// that a person wrote.
  private static let (mostBegunAlike, mostMeantAlike) = (50, 200)

  /// The wrong options of a multiple choice come from so many terms on either side, which are
  /// likely to have been met in the same weeks.
  private static let neighbourhood = 30

  package func linked(_ term: Term) -> LinkedTerm {
    LinkedTerm(term, entry: entry(of: term.wording), word: term.word.flatMap(lexicon.word))
  }

  /// The exercise for a card; nil when its term is gone, suspended, or cannot be asked that.
  ///
  /// Without a seed, a card that asks for one of many forms asks for the same one all day.
  func exercise(_ card: CardKey, seed: Int? = nil) throws -> Exercise? {
    guard let term = try store.term(card.term), !term.isSuspended else { return nil }
    var generator = SeededGenerator(seed: seed ?? (term.key.rawValue << 20) ^ today.rawValue)
    return Exercise(
      card.question, of: linked(term), forms: settings.forms,
      using: &generator)
  }

  func canAsk(_ question: Question, of term: Term.Key) throws -> Bool {
    try question == .meaning || question == .latin || exercise(CardKey(term, question)) != nil
  }

  /// Marks a typed answer in the light of the term's deck and of the other words that it might be.
  func mark(_ typed: String, as exercise: Exercise) throws -> Verdict {
    let typed = typed.split(separator: "\n", omittingEmptySubsequences: false)
      .map { Spelling.expandingTypedMacrons(TypedText.optional(String($0)) ?? "") }
      .joined(separator: "\n")
    let accepted = try store.acceptedAnswers(for: exercise.term.key)
      .filter { $0.question == exercise.question && $0.cue == exercise.cue }
    let sample = try store.sampleOfLatin(in: exercise.term.deck)
    let marker = Marker(
      macrons: settings.macrons, listMarksAllMacrons: Macrons.areComplete(in: sample),
      accepted: accepted.map(\.text))
    return try marker.verdict(on: typed, as: exercise) { text in
      try terms(thatMightBe: text, in: exercise).map(linked)
    }
  }

  func choice(for exercise: Exercise, seed: Int) throws -> MultipleChoice? {
    let term = exercise.term
    var generator = SeededGenerator(seed: seed ^ (term.key.rawValue << 40))
    return try MultipleChoice(for: exercise, using: &generator) {
      let index = try store.place(of: term.key)?.index ?? 0
      return try (max(0, index - Self.neighbourhood)...index + Self.neighbourhood)
        .compactMap { try store.term(at: $0, in: term.deck) }.map(linked)
    }
  }

  /// Whether the term's word has never been asked, in this deck or in a review of another.
  func isNew(_ term: Term) throws -> Bool {
    try store.cards(of: term.key).isEmpty && store.answers(for: term.key).isEmpty
  }

  /// The exercise's own deck comes first.
  private func terms(thatMightBe text: String, in exercise: Exercise) throws -> [Term] {
    guard let query = Query(text) else { return [] }
    let own = exercise.term.deck
    let decks = [own] + (try store.decks().map(\.key).filter { $0 != own })
    return try decks.flatMap { deck in
      exercise.question == .latin
        ? try store.terms(in: deck, startingWith: query, limit: Self.mostBegunAlike)
        : try store.terms(in: deck, holding: query, limit: Self.mostMeantAlike)
    }
  }
}
