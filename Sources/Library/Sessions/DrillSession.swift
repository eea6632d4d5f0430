import Study
import Tutor
import WordStore

/// A drill over terms of the store. Its answers are logged, but move no due date.
package final class DrillSession: Session {
  private struct State {
    var saved: SavedDrill
    var drill: Drill
    var current: Exercise?
    /// By the index of their step. They are not saved, so a resumed drill's undo leaves them be.
    var precedents: [Int: Precedent] = [:]
  }

  package let library: Library
  /// The id by which the drill can be resumed; nil for one that is not kept.
  package let id: Int?
  private var state: State

  /// Starts a drill of `count` terms drawn from `terms`, or of all that can be asked the question.
  package convenience init(
    of terms: [Term.Key], asking question: Question = .meaning, answering: Answering = .selfMarked,
    count: Int? = nil, seed: Int = .random(in: 0..<Int.max), isResumable: Bool = true,
    in library: Library
  ) throws {
    var generator = SeededGenerator(seed: seed)
    var chosen: [Term.Key] = []
    for term in terms.shuffled(using: &generator) where chosen.count < count ?? .max {
      if try library.canAsk(question, of: term) { chosen.append(term) }
    }
    guard !chosen.isEmpty else { throw LibraryError.nothingToAsk(question) }
    let saved = SavedDrill(terms: chosen, question: question, answering: answering, seed: seed)
    try self.init(saved, id: isResumable ? try library.store.begin(saved) : nil, in: library)
  }

  /// Goes on with a drill where it was left; nil when a newer one has replaced it.
  package convenience init?(resuming id: Int, in library: Library) throws {
    guard let saved = try library.store.drill(withID: id) else { return nil }
    try self.init(saved, id: id, in: library)
  }

  private init(_ saved: SavedDrill, id: Int?, in library: Library) throws {
    self.library = library
    self.id = id
    state = State(saved: saved, drill: saved.replayed)
    try refresh()
  }

  /// The progress and the score.
  package var drill: Drill { state.drill }
  package var question: Question { state.saved.question }
  package var current: Exercise? { state.current }
  package var answering: Answering { state.saved.answering }
  package var turnSeed: Int { state.saved.seed &+ state.saved.steps.count }
  package var canUndo: Bool { lastStepTaken != nil }

  /// The index of the last answer or suspension.
  private var lastStepTaken: Int? { state.saved.steps.lastIndex { $0.outcome != .gone } }

  /// The terms that were missed, in the order of their first miss.
  package func missedTerms() throws -> [Term] {
    try drill.missed.compactMap(library.store.term)
  }

  /// A new drill of the terms that this one missed.
  package func drillOfMissedTerms() throws -> DrillSession {
    try DrillSession(
      of: drill.missed, asking: question, answering: answering, isResumable: id != nil, in: library)
  }

  /// Makes the next review start with the terms that were missed.
  package func putMissedTermsFirstInLine() throws {
    let cards = drill.missed.map { CardKey($0, question) }
    try library.store.putFirstInLine(cards, at: library.now)
  }

  package func answer(_ rating: Rating, mistakenFor other: Term?) throws {
    try take(rating.isPass ? .right : .wrong) { term in
      let now = library.now
      let answer = Answer(
        question: question, mode: .drill, rating: rating, time: now,
        day: library.calendar.day(of: now), mistakenFor: other?.id)
      return try library.store.log(answer, for: term)
    }
  }

  package func suspend() throws {
    try take(.suspended) { term in
      try library.store.setSuspended(term, true)
      return nil
    }
  }

  package func attach(_ precedent: Precedent) {
    if let index = lastStepTaken { state.precedents[index] = precedent }
  }

  @discardableResult
  package func undo() throws -> Bool {
    guard let index = lastStepTaken else { return false }
    try atomically {
      let step = state.saved.steps[index]
      state.saved.steps.removeSubrange(index...)
      state.drill = state.saved.replayed
      if let id { try library.store.deleteSteps(from: index, ofDrill: id) }
      try state.precedents.removeValue(forKey: index)?.takeBack(in: library.store)
      guard let term = drill.current else { return }
      if let answer = step.answer { try library.store.undo(answer, of: term) }
      if step.outcome == .suspended { try library.store.setSuspended(term, false) }
      try refresh()
    }
    return state.saved.steps.count == index
  }

  package func refresh() throws {
    while let term = drill.current {
      let seed = state.saved.seed &+ term.rawValue
      state.current = try library.exercise(CardKey(term, question), seed: seed)
      if state.current != nil { return }
      try record(SavedDrill.Step(.gone))
    }
    state.current = nil
  }

  package func atomically(_ changes: () throws -> Void) throws {
    let before = state
    do {
      try library.store.write(changes)
    } catch {
      state = before
      throw error
    }
  }

  private func take(_ outcome: DrillOutcome, writing: (Term.Key) throws -> AnswerKey?) throws {
    guard let term = drill.current else { return }
    try atomically {
      // Another program may have deleted the term while its card was showing.
      if try library.store.term(term) != nil {
        try record(SavedDrill.Step(outcome, answer: try writing(term)))
      }
      try refresh()
    }
  }

  private func record(_ step: SavedDrill.Step) throws {
    if let id { try library.store.save(step, number: state.saved.steps.count, ofDrill: id) }
    state.saved.steps.append(step)
    state.drill.record(step.outcome)
  }
}

extension SavedDrill {
  fileprivate var replayed: Drill {
    Drill(terms: terms, seed: seed, outcomes: steps.lazy.map(\.outcome))
  }
}
