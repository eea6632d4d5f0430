import FoundationEssentials
import Latin

/// All that has happened to one card. Replaying it is the only way that a card comes to be.
package struct CardLog: Sendable {
  package let question: Question
  /// In the order of replay.
  package private(set) var events: [CardEvent]
  /// The id of the word, or of a term that has none.
  private let owner: String

  package init(_ events: [CardEvent], asking question: Question, of owner: String) {
    self.question = question
    self.events = events.sorted { $0.precedes($1) }
    self.owner = owner
  }

  /// The turn of an event that happens now: after all the others, whatever their clocks said.
  package func nextTurn(at time: Date) -> Date {
    max(time, events.last.map { Date(milliseconds: $0.turn.milliseconds + 1) } ?? time)
  }

  /// The card as its events leave it; nil while it is new.
  ///
  /// An answer that saw just the events before it keeps the result that it was given, so a history
  /// that never forked keeps its exact due dates. Any other result is computed, and so is every
  /// memory once the parameters have been fitted.
  package func card(by scheduler: Scheduler) -> Card? {
    var (card, start): (Card?, Int) = (nil, 0)
    for (place, event) in events.enumerated() {
      guard case .restart(let given) = event.change, given?.schedule.isPossible ?? true else {
        continue
      }
      (card, start) = (given, place + 1)
    }
    let isFitted = scheduler.parameters != .standard
    if isFitted, card != nil, let memory = scheduler.memory(after: reviewsFromNew(before: start)) {
      card?.schedule.memory = memory
    }
    var reviews: [(answer: Answer, isInPlace: Bool)] = []
    for place in start..<events.count {
      if case .review(let answer, let seen) = events[place].change {
        reviews.append((answer, seen == place))
      }
    }
    let dates = Chronology.believedPlaces(of: reviews.map(\.answer.time))
    var wereClocksRight = true
    for (place, (answer, isInPlace)) in reviews.enumerated() {
      wereClocksRight = wereClocksRight && dates[place] == place
      let dated = reviews[dates[place]].answer
      if isInPlace, wereClocksRight, var result = answer.result, result.isPossible {
        if isFitted {
          result.memory = scheduler.memory(of: card, after: answer.rating, on: answer.day)
        }
        card = Card(
          question: question, schedule: result, lastReview: answer.time, lastReviewDay: answer.day)
      } else {
        var generator = SeededGenerator(seed: seed(on: dated.day))
        card = scheduler.review(
          card, of: question, rating: answer.rating, at: dated.time, on: dated.day,
          using: &generator)
      }
    }
    return card
  }

  /// The card as it would be after one more review.
  package func card(after rating: Rating, at time: Date, by scheduler: Scheduler) -> Card? {
    let answer = Answer(
      question: question, mode: .review, rating: rating, time: time,
      day: scheduler.calendar.day(of: time))
    var log = self
    log.events.append(
      CardEvent(.review(answer, seen: events.count), term: owner, turn: nextTurn(at: time)))
    return log.card(by: scheduler)
  }

  /// The days on which the card was missed, apart from the day on which it was new.
  package var lapses: Int {
    let reset = events.lastIndex { $0.change == .restart(nil) }
    let answers = events.dropFirst(reset ?? 0).compactMap(\.answer)
    return Set(answers.filter { !$0.rating.isPass && $0.day != answers[0].day }.map(\.day)).count
  }

  /// The reviews since the card was last new, or none if the log does not go back so far.
  package func reviewsFromNew(before end: Int = .max) -> [(rating: Rating, day: StudyDay)] {
    let reset = events.prefix(end).lastIndex { $0.change == .restart(nil) }
    let run = events.prefix(end).dropFirst(reset.map { $0 + 1 } ?? 0)
    guard let first = run.first?.answer, first.priorPhase ?? .learning == .learning else {
      return []
    }
    let answers = run.compactMap(\.answer)
    return zip(answers, Chronology.believedPlaces(of: answers.map(\.time))).map {
      ($0.rating, answers[$1].day)
    }
  }

  /// The fuzz is the same all day and in every store, so the wait shown on a key is the wait given.
  private func seed(on day: StudyDay) -> Int {
    var fingerprint = Fingerprint()
    let bytes = Array("\(owner) \(question.rawValue) \(day.rawValue)".utf8)
    fingerprint.add(bytes.span)
    return Int(truncatingIfNeeded: fingerprint.value)
  }
}
