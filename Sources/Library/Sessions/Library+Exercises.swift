import Latin
import Study
import Tutor
import WordStore

extension Library {
  /// The exercise for a card; nil when its term is gone, suspended, or cannot be asked that.
  ///
  /// Without a seed, a card that asks for one of many forms asks for the same one all day.
  func exercise(_ card: CardKey, seed: Int? = nil) throws -> Exercise? {
    guard let term = try store.term(card.term), !term.isSuspended else { return nil }
    var generator = SeededGenerator(seed: seed ?? (term.key.rawValue << 20) ^ today.rawValue)
    return Exercise(
      card.question, of: term, entry: entry(of: term.wording), forms: settings.forms,
      using: &generator)
  }

  func canAsk(_ question: Question, of term: Term.Key) throws -> Bool {
    try question == .meaning || question == .latin || exercise(CardKey(term, question)) != nil
  }

  /// Marks a typed answer in the light of the term's deck and of the other words that it might be.
  func mark(_ typed: String, as exercise: Exercise) throws -> Verdict {
    let typed = Spelling.expandingTypedMacrons(TypedText.optional(typed) ?? "")
    let sample = try store.sampleOfLatin(in: exercise.term.deck)
    let marker = Marker(
      macrons: settings.macrons, listMarksAllMacrons: Macrons.areComplete(in: sample))
    return try marker.verdict(on: typed, as: exercise) { text in
      try terms(thatMightBe: text, in: exercise).map { ($0, entry(of: $0.wording)) }
    }
  }

  /// The exercise's own deck comes first.
  private func terms(thatMightBe text: String, in exercise: Exercise) throws -> [Term] {
    guard let query = Query(text) else { return [] }
    let own = exercise.term.deck
    let decks = [own] + (try store.decks().map(\.key).filter { $0 != own })
    return try decks.flatMap { deck in
      exercise.question == .latin
        ? try store.terms(in: deck, startingWith: query, limit: 50)
        : try store.terms(in: deck, holding: query, limit: 200)
    }
  }
}
