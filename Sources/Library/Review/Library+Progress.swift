import Study
import WordStore

/// Where the learner has got to.
extension Library {
  /// Whether the user has the bundled deck alone, and has not begun on it.
  package func isNewcomer() throws -> Bool {
    try store.timesOfLastAnswers(limit: 1).isEmpty
      && loneBundledDeck().map { try store.course(of: $0) == nil } == true
  }

  package func hasStudiedToday() throws -> Bool {
    try store.timesOfLastAnswers(limit: 1).map(calendar.day(of:)) == [today]
  }

  /// With the bundled deck alone there is no class to keep in step with, so nothing need be asked.
  package func beginLoneBundledDeck() throws {
    guard let deck = try loneBundledDeck(), try store.course(of: deck) == nil else { return }
    try store.setCourse(Course(), of: deck)
  }

  /// The start of the lesson reached, or if none is set of the one that new words last came from.
  /// Nil for a deck that has not been begun.
  package func firstTermOfLessonInHand(in deck: Deck.Key) throws -> Term? {
    try store.read {
      let course = try store.course(of: deck)
      var lesson = course?.lessonReached.map { Lesson($0) }
      if lesson == nil {
        guard let next = try nextNewTerm(in: deck, asking: course?.questions.first ?? .meaning),
          let index = try store.place(of: next)?.index
        else { return nil }
        let last = try store.term(at: index - 1, in: deck)
        let isUnderWay = try last.map { try !store.cards(of: $0.key).isEmpty } == true
        guard isUnderWay || course != nil else { return nil }
        lesson = try (isUnderWay ? last : store.term(next))?.lesson
      }
      let before = try store.lessons(in: deck).prefix { $0.lesson != lesson }
      return try store.term(at: before.reduce(0) { $0 + $1.termCount }, in: deck)
    }
  }

  package func isMarkedAsKnown(_ term: Term) throws -> Bool {
    try store.isKnown(term.word, headword: entry(of: term.wording).lemmaKey)
  }

  package func setCourse(_ course: Course, of deck: Deck.Key) throws {
    try store.setCourse(course, of: deck)
  }

  private func nextNewTerm(in deck: Deck.Key, asking question: Question) throws -> Term.Key? {
    let marks = try KnownMarks(in: store)
    var next: Term.Key?
    try store.scanUnseenCards(in: deck, TermFilter(), asking: question) { card in
      if try !marks.contains(card, in: self), try canAsk(question, of: card.key.term) {
        next = card.key.term
      }
      return next == nil
    }
    return next
  }

  private func loneBundledDeck() throws -> Deck.Key? {
    let decks = try store.decks().map(\.key)
    return try decks.count == 1 && decks[0] == store.deckKey(.bundledDeck) ? decks[0] : nil
  }
}
