import Study
import WordStore

extension Library {
  /// How much a review would hold now.
  package func workload(of request: ReviewRequest) throws -> Workload {
    try queue(for: request).workload
  }

  /// The days until a term's next card is due, 0 for today or earlier; nil if it has no card.
  package func daysUntilDue(_ term: Term.Key) throws -> Int? {
    try store.cards(of: term).map(\.schedule.due).min().map { max(0, calendar.day(of: $0) - today) }
  }

  /// Makes a lesson, as the user wrote it, the last that new words come from; nil lifts the limit.
  package func setLessonReached(_ text: String?, in deck: Deck) throws {
    let lesson = try text.map { text in
      let lessons = try lessons(of: deck)
      guard let last = lessons.last(where: LessonFilter.written(text).includes) else {
        throw LibraryError.unknownLesson(text, deck: deck.name, lessons: lessons.map(\.name))
      }
      return last
    }
    try reach(lesson, in: deck.key)
  }

  /// The lesson to take in next, when the lesson reached is all that keeps new words back today.
  package func lessonHeldBack(from request: ReviewRequest) throws -> Lesson? {
    try store.read { () -> Lesson? in
      guard let lesson = try NewCards(for: request, in: self).lessonHeldBack() else { return nil }
      return try queue(for: request).workload.waiting == 0 ? lesson : nil
    }
  }

  /// Lets new words come from as far as this lesson, or with nil from the whole deck.
  package func reach(_ lesson: Lesson?, in deck: Deck.Key) throws {
    try changeCourse(of: deck) { $0.lessonReached = lesson?.name }
  }

  /// Has reviews bring in cards for these questions from now on.
  package func setQuestions(_ questions: [Question], in deck: Deck) throws {
    try changeCourse(of: deck.key) { $0.questions = questions }
  }

  private func changeCourse(of deck: Deck.Key, _ change: (inout Course) -> Void) throws {
    try store.write {
      var course = try store.course(of: deck) ?? Course()
      change(&course)
      try store.setCourse(course, of: deck)
    }
  }

  /// How many cards are due on each day from today, which includes those overdue.
  package func forecast(in deck: Deck.Key?, _ filter: TermFilter = TermFilter(), days: Int = 30)
    throws -> [Int]
  {
    let (calendar, today) = (calendar, today)
    let ends = (0..<days).map { calendar.start(of: today + $0 + 1) }
    return try store.dueCounts(in: deck, filter, before: ends)
  }

  /// The days of study in one deck, or with nil in all.
  package func activity(in deck: Deck.Key?, _ filter: TermFilter = TermFilter()) throws -> Activity
  {
    Activity(try store.tallies(in: deck, filter), today: today)
  }

  /// Makes the selected words new again, in every deck, and returns how many had been begun.
  ///
  /// Their answers stay in the log.
  package func reset(_ deck: Deck, _ filter: TermFilter) throws -> Int {
    try reset(selection(of: deck, filter).map(\.key))
  }

  package func reset(_ terms: [Term.Key]) throws -> Int {
    try undoably("the reset") { try store.reset(terms, at: now) }
  }

  /// The terms that fit a filter, suspended or not. An empty selection is an error.
  func selection(of deck: Deck, _ filter: TermFilter) throws -> [Term] {
    let terms = try store.terms(in: deck.key, filter)
    guard terms.isEmpty else { return terms }
    throw try emptySelection(in: deck)
  }

  /// `begun` holds the cards that the sitting has asked so far.
  func queue(for request: ReviewRequest, begun: Set<CardKey> = []) throws -> ReviewQueue {
    try store.read { try QueueBuilder(request, in: self).queue(begun: begun) }
  }
}
