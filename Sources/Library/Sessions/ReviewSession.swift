import FoundationEssentials
import Study
import Tutor
import WordStore

/// Today's spaced review of a deck.
package final class ReviewSession: Session {
  private struct State {
    var queue: ReviewQueue
    var gathered: Occasion
    var current: Exercise?
    var tally = Tally()
  }

  /// A queue holds until the day turns or another program changes the store.
  private struct Occasion: Equatable {
    let day: StudyDay
    let revision: Int

    init(nowIn library: Library) throws {
      day = library.today
      revision = try library.store.outsideRevision()
    }
  }

  /// What it takes to undo one step.
  private struct Step {
    enum Change {
      case answer(AnswerKey, cardBefore: Card?)
      case suspension
    }

    let card: CardKey
    let change: Change
    let stateBefore: State
  }

  package let library: Library
  package let request: ReviewRequest
  package let answering: Answering
  private var state: State
  private var steps: [Step] = []

  package init(_ request: ReviewRequest, answering: Answering = .selfMarked, in library: Library)
    throws
  {
    self.library = library
    self.request = request
    self.answering = answering
    let occasion = try Occasion(nowIn: library)
    state = State(queue: try library.queue(for: request), gathered: occasion)
    try refresh()
  }

  package var current: Exercise? { state.current }
  package var canUndo: Bool { !steps.isEmpty }
  /// What is left, with the current card.
  package var workload: Workload { state.queue.workload }
  /// The answers of this session.
  package var tally: Tally { state.tally }

  /// When the current card would come again after each rating.
  package func waits() throws -> [Rating: Wait] {
    guard let key = state.queue.current else { return [:] }
    let (card, now) = (try library.store.card(key), library.now)
    let waits = Rating.allCases.map {
      ($0, library.scheduler.wait(of: reviewed(card, key, rating: $0, at: now)))
    }
    return Dictionary(uniqueKeysWithValues: waits)
  }

  package func answer(_ rating: Rating, mistakenFor other: Term?) throws {
    try take { key in
      let before = try library.store.card(key)
      let card = reviewed(before, key, rating: rating, at: library.now)
      let answer = Answer(
        question: key.question, mode: .review, rating: rating, time: card.lastReview,
        day: card.lastReviewDay, priorPhase: before?.schedule.phase, result: card.schedule,
        mistakenFor: other?.id)
      try library.store.save(card, of: key.term)
      state.tally = state.tally + Tally(answer)
      state.queue.advance(leaving: card.schedule, at: card.lastReview)
      return .answer(try library.store.log(answer, for: key.term), cardBefore: before)
    }
  }

  package func suspend() throws {
    try take { key in
      try library.store.setSuspended(key.term, true)
      state.queue.remove(key.term, at: library.now)
      return .suspension
    }
  }

  @discardableResult
  package func undo() throws -> Bool {
    guard let step = steps.last else { return false }
    try atomically {
      steps.removeLast()
      switch step.change {
      case .answer(let answer, let before):
        guard try !library.store.hasReview(after: answer, of: step.card) else {
          throw LibraryError.reviewedElsewhere
        }
        try library.store.deleteAnswer(answer, of: step.card.term)
        try library.store.deleteCard(step.card)
        if let before { try library.store.save(before, of: step.card.term) }
      case .suspension:
        try library.store.setSuspended(step.card.term, false)
      }
      state = step.stateBefore
      try refresh()
    }
    return state.queue.current == step.card
  }

  package func refresh() throws {
    while let key = state.queue.current {
      state.current = try library.exercise(key)
      if state.current != nil { return }
      state.queue.advance(leaving: nil, at: library.now)
    }
    state.current = nil
  }

  package func atomically(_ changes: () throws -> Void) throws {
    let before = (state, steps)
    do {
      try library.store.write(changes)
    } catch {
      (state, steps) = before
      throw error
    }
  }

  private func take(_ change: (CardKey) throws -> Step.Change) throws {
    guard let key = state.queue.current else { return }
    try atomically {
      // Another program may have deleted the term while its card was showing.
      if try library.store.term(key.term) != nil {
        let before = state
        steps.append(Step(card: key, change: try change(key), stateBefore: before))
      }
      let occasion = try Occasion(nowIn: library)
      if state.gathered != occasion {
        (state.queue, state.gathered) = (try library.queue(for: request), occasion)
      }
      try refresh()
    }
  }

  /// The fuzz is seeded by card and day, so that the wait shown on a key is the wait given.
  private func reviewed(_ card: Card?, _ key: CardKey, rating: Rating, at time: Date) -> Card {
    let question = Question.allCases.firstIndex(of: key.question) ?? 0
    let day = library.calendar.day(of: time).rawValue
    var generator = SeededGenerator(seed: (key.term.rawValue << 24) ^ (day << 2) ^ question)
    return library.scheduler.review(
      card, of: key.question, rating: rating, at: time, using: &generator)
  }
}
