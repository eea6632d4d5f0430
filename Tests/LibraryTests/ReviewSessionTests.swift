import Library
import Study
import Testing
import WordStore

struct ReviewSessionTests {
  @Test func `new words come in lesson order, up to the limit and the lesson reached`() throws {
    let test = try TestLibrary(count: 50)
    try test.library.setLessonReached("3", in: test.deck)
    #expect(try test.finishReview().map(\.term) == Array(test.keys[..<20]))
    test.clock.advance(hours: 17)
    #expect(try test.finishReview().isEmpty)
    test.clock.advance(hours: 1)
    #expect(try test.finishReview().map(\.term) == Array(test.keys[20..<30]))
  }

  @Test func `learning steps come when due, and early when nothing else is left`() throws {
    let test = try TestLibrary(count: 3)
    let session = try test.review()
    var asked: [Term.Key?] = []
    for rating in [Rating.again, .good, .good, .good, .good, .good, .good] {
      asked.append(session.current?.term.key)
      test.clock.advance(seconds: 61)
      try session.answer(rating)
    }
    #expect(asked == [0, 1, 0, 2, 1, 0, 2].map { test.keys[$0] })
    #expect(session.current == nil)
  }

  @Test func `each direction is a card of its own`() throws {
    let test = try TestLibrary(count: 1)
    try test.finishReview()
    #expect(try test.review().current == nil)
    test.clock.advance(days: 1)
    try test.review([.latin]).answer(.again)
    #expect(try test.cards.map(\.schedule.phase) == [.review, .learning])
  }

  @Test func `the wait shown on a key is the wait given`() throws {
    let test = try TestLibrary(count: 10)
    let session = try test.review()
    while let term = session.current?.term.key {
      let shown = try session.waits()
      try session.answer(.easy)
      #expect([shown[.again], shown[.good]] == [.seconds(60), .seconds(600)])
      #expect(try test.library.daysUntilDue(term).map(Wait.days) == shown[.easy])
    }
  }

  @Test func `undo restores card, queue and counters exactly`() throws {
    let test = try TestLibrary(count: 25)
    try test.finishReview()
    test.clock.advance(days: 9)
    let session = try test.review()
    func everything() throws -> String {
      let stored = try (
        test.cards, test.answers, test.library.workload(of: ReviewRequest(deck: test.deck.key))
      )
      return "\(stored) \(session.workload) \(session.tally) \(session.current?.prompt ?? "")"
    }
    var generator = SeededGenerator(seed: 1)
    var history: [String] = []
    while session.current != nil {
      history.append(try everything())
      let rating = Rating(rawValue: .random(in: 0...4, using: &generator))
      if let rating { try session.answer(rating) } else { try session.suspend() }
    }
    #expect(history.count > 20)
    for before in history.reversed() {
      try session.undo()
      #expect(try everything() == before)
    }
  }

  @Test func `after a year of daily use each card equals a replay of its log`() throws {
    let test = try TestLibrary(count: 120)
    try test.library.change(.newPerDay, to: "3")
    try test.store.setCourse(Course(questions: [.meaning, .latin]), of: test.deck.key)
    var generator = SeededGenerator(seed: 1)
    let ratings: [Rating] = [.again, .hard, .good, .good, .good, .good, .good, .easy]
    for day in 0..<365 {
      try test.finishReview { _ in ratings.randomElement(using: &generator) ?? .good }
      if day % 7 == 0 {
        try DrillSession(of: test.keys, seed: day, in: test.library).answer(.again)
      }
      test.clock.advance(hours: .random(in: 18...30, using: &generator))
    }
    #expect(try test.cards.count == 240)
    for key in test.keys {
      for card in try test.store.cards(of: key) {
        let log = try test.store.answers(for: key).filter {
          $0.mode == .review && $0.question == card.question
        }
        let replayed = zip(log, log.dropFirst()).reduce(
          Memory(firstRating: log[0].rating, using: .standard)
        ) {
          let days =
            test.library.calendar.day(of: $1.1.time) - test.library.calendar.day(of: $1.0.time)
          return $0.reviewed($1.1.rating, afterDays: days, using: .standard)
        }
        #expect(card.schedule.memory == replayed)
      }
    }
    #expect(try test.library.activity(in: nil).total.answers == test.answers.count)
  }

  @Test func `the streak lasts through today, and the forecast counts what is overdue`() throws {
    let test = try TestLibrary(count: 60)
    for _ in 1...3 {
      try test.finishReview { _ in .good }
      test.clock.advance(days: 1)
    }
    #expect(try test.library.activity(in: test.deck.key).streak == 3)
    test.clock.advance(days: 1)
    #expect(try test.library.activity(in: test.deck.key).streak == 0)
    let forecast = try test.library.forecast(in: nil)
    #expect((forecast[0], forecast.reduce(0, +)) == (40, 60))
  }

  @Test func `what another program reviewed is not asked again, nor undone`() throws {
    let test = try TestLibrary(count: 3)
    let other = try Library(path: test.store.file.path, clock: test.library.clock, bundledDeck: nil)
    let session = try test.review()
    try session.answer(.again)
    let elsewhere = try ReviewSession(session.request, in: other)
    while elsewhere.current != nil { try elsewhere.answer(.easy) }
    let cards = try test.cards
    #expect(throws: LibraryError.reviewedElsewhere) { try session.undo() }
    #expect(try test.cards == cards)
    try session.answer(.good)
    #expect(session.current == nil)
  }

  @Test func `a card whose parts were edited away is not left due`() throws {
    let test = try TestLibrary([Wording(latin: "rēx, rēgis, m.", meaning: "king")])
    try test.review([.parts]).answer(.easy)
    let term = try #require(try test.store.term(test.keys[0]))
    try test.library.edit(term, to: Wording(latin: "salvē", meaning: "hello"))
    test.clock.advance(days: 30)
    #expect(try test.library.workload(of: ReviewRequest(deck: test.deck.key)).due == 0)
  }
}
