import Study
import Tutor
import WordStore

/// A run of exercises, a drill or a review, whether on the full screen or line by line.
///
/// Each change is on the disk before it returns, and one that throws has changed nothing.
package protocol Session: AnyObject {
  var library: Library { get }
  /// The exercise to answer, or nil when the session is over.
  var current: Exercise? { get }
  var answering: Answering { get }
  var canUndo: Bool { get }
  /// Changes with each answer, so that a card that comes again has its options in another order.
  var turnSeed: Int { get }

  /// Records an answer to the current exercise, and moves on.
  func answer(_ rating: Rating, mistakenFor other: Term?) throws
  /// Suspends the current term, and moves on.
  func suspend() throws
  /// Makes a precedent part of the last answer.
  func attach(_ precedent: Precedent)
  /// Takes back the last suspension, or answer with its precedent, and returns to its exercise.
  ///
  /// - Returns: Whether it could return there, which it cannot once the term is deleted.
  @discardableResult
  func undo() throws -> Bool
  /// Reads the current term again, after it was edited or deleted.
  func refresh() throws
  /// Makes several changes as one.
  func atomically(_ changes: () throws -> Void) throws
}

extension Session {
  package func answer(_ rating: Rating) throws {
    try answer(rating, mistakenFor: nil)
  }

  /// Marks a typed answer and records it, unless the verdict is to try again.
  ///
  /// The verdict is nil when the session is over.
  package func submit(_ typed: String) throws -> Verdict? {
    guard let current else { return nil }
    let verdict = try library.mark(typed, as: current)
    if let rating = verdict.rating { try answer(rating, mistakenFor: verdict.other) }
    return verdict
  }

  /// Replaces the last answer by one with another rating.
  package func overrule(as rating: Rating) throws {
    try replaceLastAnswer { try answer(rating) }
  }

  /// Overrules the verdict on the last answer. What is counted right passes from then on, until
  /// it is counted wrong.
  func overrule(_ verdict: Verdict, on exercise: Exercise, as rating: Rating) throws {
    try replaceLastAnswer {
      try answer(rating)
      attach(try .set(verdict, on: exercise, isAccepted: rating.isPass, in: library.store))
    }
  }

  /// Takes back the last answer, and suspends its term.
  package func suspendLastAnswered() throws {
    try replaceLastAnswer(by: suspend)
  }

  private func replaceLastAnswer(by change: () throws -> Void) throws {
    try atomically {
      if try undo() { try change() }
    }
  }
}
