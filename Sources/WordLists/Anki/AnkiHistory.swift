import FoundationEssentials
import Study

/// Turns Anki's cards and review log into Tabella's cards and answers.
struct AnkiHistory {
  private let collection: AnkiCollection
  private let scheduler: Scheduler
  private let creationDay: StudyDay

  init(of collection: AnkiCollection, calendar: StudyCalendar) {
    self.collection = collection
    scheduler = Scheduler(calendar: calendar)
    let creation = Self.date(seconds: collection.creation)
    // Without an offset the collection was created at its turn of the day, so ask about noon.
    creationDay =
      collection.creationOffset.map { minutesBehind in
        StudyCalendar(dayStarts: 0).day(of: creation - Double(minutesBehind % 1440 * 60))
      } ?? calendar.day(of: creation + 8 * 3600)
  }

  /// Gives the term the history of its note's cards.
  ///
  /// Where several cards ask one question, the most reviewed is the card, and the answers to the
  /// others count as drill.
  func add(_ cards: [(card: AnkiCollection.Card, question: Question)], to term: inout TermRecord) {
    term.isSuspended = !cards.isEmpty && cards.allSatisfy(\.card.isSuspended)
    if !term.isSuspended {
      let active = cards.filter { !$0.card.isSuspended }.map(\.question)
      term.suspendedQuestions = Set(cards.map(\.question)).subtracting(active)
    }
    var taken: Set<Question> = []
    for (card, question) in cards.sorted(by: { log(of: $0.card).count > log(of: $1.card).count }) {
      let isScheduled = taken.insert(question).inserted
      var (answers, replayed) = replay(card, as: question, isScheduled: isScheduled)
      if isScheduled, let current = current(card, as: question, replayed: replayed) {
        term.cards.append(current)
        if let last = answers.lastIndex(where: { $0.mode == .review }) {
          answers[last].result = current.schedule
        }
      }
      if isScheduled, let last = log(of: card).last, last.isRescheduling,
        Date.plausibleSeconds.contains(last.milliseconds / 1000)
      {
        term.rescheduled[question] = Date(milliseconds: last.milliseconds)
      }
      term.answers += answers
    }
    term.answers.sort { $0.time < $1.time }
    term.cards = Question.printable.flatMap { asked in term.cards.filter { $0.question == asked } }
  }

  private var calendar: StudyCalendar { scheduler.calendar }

  private func log(of card: AnkiCollection.Card) -> [AnkiCollection.Review] {
    collection.reviewsByCard[card.id] ?? []
  }

  /// The answers, and the card that they lead to by FSRS with the waits that Anki chose.
  private func replay(
    _ card: AnkiCollection.Card, as question: Question, isScheduled: Bool
  ) -> (answers: [Answer], card: Card?) {
    var answers: [Answer] = []
    var state: Card?
    var generator = SeededGenerator(seed: card.id)
    let log = self.log(of: card).filter { $0.button != 0 || $0.isReset }
    for (index, review) in log.enumerated() {
      if review.isReset { state = nil }
      guard let rating = Rating(rawValue: review.button),
        Date.plausibleSeconds.contains(review.milliseconds / 1000)
      else { continue }
      let time = Date(milliseconds: review.milliseconds)
      var answer = Answer(
        question: question, mode: .drill, rating: rating, time: time, day: calendar.day(of: time))
      if isScheduled, !review.isCramming {
        var next = scheduler.review(
          state, of: question, rating: rating, at: time, using: &generator)
        let following = log[(index + 1)...].first { !$0.isCramming }
        follow(review, before: following, in: &next, isFirst: state == nil)
        answer.mode = .review
        answer.priorPhase = state?.schedule.phase ?? (review.kind == .learning ? nil : .review)
        answer.result = next.schedule
        state = next
      }
      answers.append(answer)
    }
    return (answers, state)
  }

  private func follow(
    _ review: AnkiCollection.Review, before next: AnkiCollection.Review?, in card: inout Card,
    isFirst: Bool
  ) {
    if review.interval > 0, let next, next.isStep,
      next.kind == review.kind || review.button == Rating.again.rawValue
    {
      // A step of a day or more is logged in days, as graduation is. Only what follows tells.
      card.schedule.phase = next.kind == .learning ? .learning : .relearning
      card.schedule.due = start(of: card.lastReviewDay, plus: review.interval)
    } else if review.interval > 0 {
      card.schedule.phase = .review
      card.schedule.step = 0
      card.schedule.due = start(of: card.lastReviewDay, plus: review.interval)
      // The log has lost its beginning, and this interval is all that tells of it.
      if isFirst, review.kind != .learning {
        card.schedule.memory = Self.memory(intervalDays: review.interval, factor: review.factor)
      }
    } else if review.interval < 0 {
      card.schedule.phase = review.kind == .learning ? .learning : .relearning
      card.schedule.due = min(card.lastReview - Double(review.interval), Self.date(seconds: .max))
    }
  }

  /// The card as Anki now has it, or nil if it is new.
  private func current(_ card: AnkiCollection.Card, as question: Question, replayed: Card?) -> Card?
  {
    guard card.stage != .new else { return nil }
    let stored = try? JSONDecoder().decode(StoredState.self, from: Data(card.data.utf8))
    let isDueInSeconds = card.due > Self.leastDueInSeconds
    let due = isDueInSeconds ? Self.date(seconds: card.due) : start(of: creationDay, plus: card.due)
    let lastReview =
      replayed?.lastReview ?? stored?.lrt.map(Self.date(seconds:)) ?? lastSight(of: card, due: due)
    let waited = calendar.day(of: due) - calendar.day(of: lastReview)
    let memory =
      stored?.memory ?? replayed?.schedule.memory
      ?? Self.memory(
        intervalDays: card.intervalDays > 0 ? card.intervalDays : waited, factor: card.factor)
    let schedule =
      switch card.stage {
      case .learning:
        Schedule(phase: .learning, step: card.stepsLeft == 1 ? 1 : 0, memory: memory, due: due)
      case .relearning: Schedule(phase: .relearning, memory: memory, due: due)
      case .new, .review: Schedule(phase: .review, memory: memory, due: due)
      }
    return Card(
      question: question, schedule: schedule, lastReview: lastReview,
      lastReviewDay: calendar.day(of: lastReview))
  }

  /// When a card that has no reviews was last seen. "Set due date" leaves it without an interval,
  /// so its due date alone would put that in the future.
  private func lastSight(of card: AnkiCollection.Card, due: Date) -> Date {
    let start = self.start(of: calendar.day(of: due), plus: -max(0, card.intervalDays))
    let change = log(of: card).last.map { $0.milliseconds / 1000 } ?? card.modified
    return change > 0 ? min(start, Self.date(seconds: change)) : start
  }

  /// What FSRS keeps in a card's `data`: stability, difficulty and the last review's time.
  private struct StoredState: Decodable {
    let s: Double?
    let d: Double?
    let lrt: Int?

    var memory: Memory? {
      guard let s, let d else { return nil }
      return Memory(
        stability: Memory.stabilities.nearest(to: s), difficulty: Memory.difficulties.nearest(to: d)
      )
    }
  }

  /// No count of days is so great, and no time since Anki was written so small.
  private static let leastDueInSeconds = 1_000_000_000
  /// In days: well beyond Anki's own hundred years, and too few to overflow.
  private static let longestWait = 100_000

  private func start(of day: StudyDay, plus days: Int) -> Date {
    let start = calendar.start(of: day + (-Self.longestWait...Self.longestWait).nearest(to: days))
    return Self.date(seconds: Int(start.timeIntervalSince1970))
  }

  private static func memory(intervalDays: Int, factor: Int) -> Memory {
    // With FSRS on, the log keeps a difficulty in this column, always below the least ease.
    let isEase = factor >= AnkiCollection.Card.leastFactor
    let ease = Double(isEase ? factor : AnkiCollection.Card.firstFactor) / 1000
    return Memory(interval: Double((1...longestWait).nearest(to: intervalDays)), ease: ease)
  }

  private static func date(seconds: Int) -> Date {
    Date(timeIntervalSince1970: Double(Date.plausibleSeconds.nearest(to: seconds)))
  }
}

extension ClosedRange {
  fileprivate func nearest(to value: Bound) -> Bound {
    Swift.min(Swift.max(value, lowerBound), upperBound)
  }
}
