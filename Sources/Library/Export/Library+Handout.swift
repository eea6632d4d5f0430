import Study
import WordLists

/// What a printed quiz asks.
package struct Quiz {
  package var question: Question
  /// Nil asks about every word.
  package var count: Int?
  /// Nil gives another order each time.
  package var seed: Int?
  /// Nil names the decks and lessons.
  package var title: String?

  package init(
    question: Question = .meaning, count: Int? = nil, seed: Int? = nil, title: String? = nil
  ) {
    self.question = question
    self.count = count
    self.seed = seed
    self.title = title
  }
}

extension Library {
  /// The list has every term. The quiz is drawn, as a drill is, from those not suspended.
  func handout(of terms: [Term], in decks: [Deck], quiz: Quiz) throws -> Handout {
    var generator = SeededGenerator(seed: quiz.seed ?? .random(in: 0..<Int.max))
    var items: [Handout.Item] = []
    for term in terms.shuffled(using: &generator) where items.count < quiz.count ?? .max {
      guard let exercise = try exercise(CardKey(term.key, quiz.question)) else { continue }
      items.append(
        Handout.Item(prompt: exercise.prompt, hint: exercise.hint, answer: exercise.answer))
    }
    if items.isEmpty, quiz.question == .parts { throw LibraryError.nothingToAsk(.parts) }
    return Handout(
      title: quiz.title.flatMap(TypedText.optional) ?? Self.title(of: terms, in: decks),
      words: terms.map(\.wording), question: quiz.question, items: items)
  }

  private static func title(of terms: [Term], in decks: [Deck]) -> String {
    guard let first = terms.first, terms.allSatisfy({ $0.deck == first.deck }),
      let deck = decks.first(where: { $0.key == first.deck })
    else { return "Latin vocabulary" }
    guard let lesson = first.lesson, terms.allSatisfy({ $0.lesson == lesson }) else {
      return deck.name
    }
    return "\(deck.name) · \(lesson.title)"
  }
}
