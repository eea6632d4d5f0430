import Study
import TestSupport
import Tutor
import WordStore

@testable import Library

/// A library on a real store with one deck, and a clock that the test moves.
struct TestLibrary {
  let folder: TemporaryFolder
  let clock = TestClock()
  let library: Library
  let deck: Deck
  let keys: [Term.Key]

  var store: WordStore { library.store }

  init(_ words: [Wording]) throws {
    folder = try TemporaryFolder()
    library = try Library(
      path: folder.path("words.sqlite"), clock: Clock(now: { [clock] in clock.now }),
      bundledDeck: nil)
    deck = try library.findOrCreateDeck(named: "T")
    // The ids seed the scheduler's fuzz.
    let records = words.enumerated().map { TermRecord(id: "t\($0)", wording: $1) }
    keys = try library.store.changeTerms(in: deck.key) { try $0.insert(records[...]) }
  }

  /// A deck of made-up words in lessons of ten.
  init(count: Int) throws {
    try self.init(
      (0..<count).map {
        Wording(latin: "glurum \($0)", meaning: "word \($0)", lesson: Lesson("\($0 / 10 + 1)"))
      })
  }

  func review(_ questions: [Question]? = nil) throws -> ReviewSession {
    try ReviewSession(ReviewRequest(deck: deck.key, questions: questions), in: library)
  }

  /// Answers a whole review, five seconds a card, and returns the cards in the order asked.
  @discardableResult
  func finishReview(rating: (Exercise) -> Rating = { _ in .easy }) throws -> [CardKey] {
    try store.write {
      let session = try review()
      var asked: [CardKey] = []
      while let exercise = session.current {
        asked.append(CardKey(exercise.term.key, exercise.question))
        try session.answer(rating(exercise))
        clock.advance(seconds: 5)
      }
      return asked
    }
  }

  var answers: [Answer] {
    get throws { try keys.flatMap(store.answers) }
  }

  var cards: [Card] {
    get throws { try keys.flatMap(store.cards) }
  }
}
