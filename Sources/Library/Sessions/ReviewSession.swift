import FoundationEssentials
import Study
import Tutor
import WordStore

/// Today's spaced review, of one deck or of all.
package final class ReviewSession: Session {
  private struct State {
    var queue: ReviewQueue
    var gathered: Occasion
    var current: Exercise?
    var tally = Tally()
    var begun: Set<CardKey> = []
    var missed: Set<Term.Key> = []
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
      case answer(AnswerKey)
      case suspension
    }

    let card: CardKey
    let change: Change
    let stateBefore: State
    var precedent: Precedent?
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

  /// The words that were missed in this sitting and keep lapsing.
  package func missedHardWords() throws -> [Term] {
    try state.missed.sorted { $0.rawValue < $1.rawValue }
      .filter { try library.isHard($0) }.compactMap(library.store.term)
  }

  /// When the current card would come again after each rating.
  package func waits() throws -> [Rating: Wait] {
    guard let key = state.queue.current else { return [:] }
    let (log, now, scheduler) = (try library.store.cardLog(key), library.now, library.scheduler)
    return Rating.allCases.reduce(into: [:]) {
      $0[$1] = log.card(after: $1, at: now, by: scheduler).map(scheduler.wait)
    }
  }

  package func answer(_ rating: Rating, mistakenFor other: Term?) throws {
    try take { key in
      let (store, now, scheduler) = (library.store, library.now, library.scheduler)
      let answer = Answer(
        question: key.question, mode: .review, rating: rating, time: now,
        day: scheduler.calendar.day(of: now), priorPhase: try store.card(key)?.schedule.phase,
        result: try store.cardLog(key).card(after: rating, at: now, by: scheduler)?.schedule,
        mistakenFor: other?.id)
      state.tally = state.tally + Tally(answer)
      if request.count != nil { state.begun.insert(key) }
      if !rating.isPass { state.missed.insert(key.term) }
      state.queue.advance(leaving: answer.result, at: now)
      return .answer(try store.log(answer, for: key.term))
    }
  }

  package func suspend() throws {
    try take { key in
      try library.store.setSuspended(key.term, true)
      state.queue.remove(key.term, at: library.now)
      return .suspension
    }
  }

  package func attach(_ precedent: Precedent) {
    if let last = steps.indices.last { steps[last].precedent = precedent }
  }

  @discardableResult
  package func undo() throws -> Bool {
    guard let step = steps.last else { return false }
    try atomically {
      steps.removeLast()
      switch step.change {
      case .answer(let answer):
        guard try !library.store.hasReview(after: answer, of: step.card) else {
          throw LibraryError.reviewedElsewhere
        }
        try library.store.undo(answer, of: step.card.term)
        try step.precedent?.takeBack(in: library.store)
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
      if state.current?.term.suspendedQuestions.contains(key.question) == false { return }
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
        state.queue = try library.queue(for: request, begun: state.begun)
        state.gathered = occasion
      }
      try refresh()
    }
  }
}
