import Study
import WordLists

/// Which sheets to print, and what their quiz asks.
package struct Printing {
  package var sheets: [Handout.Sheet] = [.list, .quiz, .key]
  /// Nil asks about every word.
  package var count: Int?
  /// Nil gives another quiz each time.
  package var seed: Int?
  /// Nil names the decks and lessons.
  package var title: String?

  package init() {}

  package var hasQuiz: Bool { sheets.contains(.quiz) || sheets.contains(.key) }

  /// A quiz and a key that are printed apart must agree. A drawn seed is short enough to type.
  fileprivate func drawSeed() -> Int {
    seed ?? (sheets.contains(.quiz) && sheets.contains(.key) ? .random(in: 2...9999) : 1)
  }
}

extension Library {
  /// The list and the cards have every term. The quiz is drawn from those not suspended.
  func handout(of terms: [Term], in decks: [Deck], for request: ExportRequest) throws -> String {
    let (printing, seed) = (request.printing, request.printing.drawSeed())
    let items =
      try printing.hasQuiz
      ? quiz(on: terms, asking: request.questions ?? [.meaning], count: printing.count, seed: seed)
      : []
    let words = terms.map { term in
      var word = term.wording
      word.partOfSpeech = term.partOfSpeech
      return word
    }
    let title = printing.title.flatMap(TypedText.optional) ?? Self.title(of: terms, in: decks)
    return Handout(title: title, words: words, items: items, version: seed)
      .html(of: printing.sheets)
  }

  /// A word is asked once, lest one question answer another, and in the way least used so far.
  private func quiz(on terms: [Term], asking questions: [Question], count: Int?, seed: Int) throws
    -> [Handout.Item]
  {
    var generator = SeededGenerator(seed: seed)
    var items: [Handout.Item] = []
    var uses: [Question: Int] = [:]
    for term in terms.shuffled(using: &generator) where items.count < count ?? .max {
      for question in questions.sorted(by: { uses[$0, default: 0] < uses[$1, default: 0] }) {
        guard let exercise = try exercise(CardKey(term.key, question)) else { continue }
        items.append(
          Handout.Item(
            question, prompt: exercise.prompt, hint: exercise.hint, answer: exercise.answer))
        uses[question, default: 0] += 1
        break
      }
    }
    if items.isEmpty, questions == [.parts] { throw LibraryError.nothingToAsk(.parts) }
    return items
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
