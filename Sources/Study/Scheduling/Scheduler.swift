import FoundationEssentials

/// Decides when a card comes again: FSRS-6 with learning steps, counting days as Anki does.
package struct Scheduler: Sendable {
  /// A card's state after a rating, before any calendar or fuzz is applied.
  struct Transition: Equatable {
    let phase: Phase
    let step: Int
    let memory: Memory
    let wait: Wait
  }

  package let calendar: StudyCalendar
  package let parameters: Parameters
  package let retention: Double

  package init(parameters: Parameters = .standard, retention: Double = 0.9, calendar: StudyCalendar)
  {
    self.parameters = parameters
    self.retention = retention
    self.calendar = calendar
  }

  /// The card after a review; `card` is nil for a first one, and `day` for the calendar's own.
  package func review(
    _ card: Card?, of question: Question, rating: Rating, at time: Date,
    on day: StudyDay? = nil, using generator: inout some RandomNumberGenerator
  ) -> Card {
    let today = day ?? calendar.day(of: time)
    let elapsed = card.map { max(0, today - $0.lastReviewDay) } ?? 0
    let next = transition(from: card?.schedule, rating: rating, afterDays: elapsed)
    let due =
      switch next.wait {
      case .seconds(let seconds): time + Double(seconds)
      case .days(let days): calendar.start(of: today + Self.fuzzed(days, using: &generator))
      }
    let schedule = Schedule(phase: next.phase, step: next.step, memory: next.memory, due: due)
    return Card(question: question, schedule: schedule, lastReview: time, lastReviewDay: today)
  }

  /// The predicted chance of recall on a day, if the card is not reviewed before it.
  package func recall(of card: Card, on day: StudyDay) -> Double {
    card.schedule.memory.recall(afterDays: max(0, day - card.lastReviewDay), using: parameters)
  }

  /// How long a card waits from its last review.
  package func wait(of card: Card) -> Wait {
    card.schedule.phase == .review
      ? .days(calendar.day(of: card.schedule.due) - card.lastReviewDay)
      : .seconds(Int(card.schedule.due.timeIntervalSince(card.lastReview).rounded()))
  }

  func transition(from schedule: Schedule?, rating: Rating, afterDays days: Int) -> Transition {
    let memory =
      schedule?.memory.reviewed(rating, afterDays: days, using: parameters)
      ?? Memory(firstRating: rating, using: parameters)
    let phase = schedule?.phase ?? .learning
    let steps = phase == .learning ? Self.learningSteps : Self.relearningSteps
    let step = min(max(schedule?.step ?? 0, 0), steps.count - 1)

    switch (phase, rating) {
    case (.review, .again):
      return Transition(phase: .relearning, step: 0, memory: memory, wait: .seconds(steps[0]))
    case (_, .again):
      return Transition(phase: phase, step: 0, memory: memory, wait: .seconds(steps[0]))
    case (.learning, .hard), (.relearning, .hard):
      let first = steps.count > 1 ? (steps[0] + steps[1]) / 2 : steps[0] * 3 / 2
      let wait = Wait.seconds(step == 0 ? first : steps[step])
      return Transition(phase: phase, step: step, memory: memory, wait: wait)
    case (_, .good) where phase != .review && step + 1 < steps.count:
      let wait = Wait.seconds(steps[step + 1])
      return Transition(phase: phase, step: step + 1, memory: memory, wait: wait)
    default:
      let wait = Wait.days(memory.interval(retention: retention, using: parameters))
      return Transition(phase: .review, step: 0, memory: memory, wait: wait)
    }
  }

  private static let learningSteps = [60, 600]
  private static let relearningSteps = [600]

  /// Spreads intervals a little, so that words learnt together do not stay together for ever.
  static func fuzzed(_ days: Int, using generator: inout some RandomNumberGenerator) -> Int {
    guard days >= 3 else { return days }
    let interval = Double(days)
    let short: Double = 0.15 * (min(interval, 7) - 2.5)
    let middle: Double = 0.10 * max(min(interval, 20) - 7, 0)
    let long: Double = 0.05 * max(interval - 20, 0)
    let spread = 1 + short + middle + long
    let least = max(2, Int((interval - spread).rounded()))
    let most = min(Memory.longestInterval, Int((interval + spread).rounded()))
    return Int.random(in: least...most, using: &generator)
  }
}
