import SQLite
import Study

/// A drill under way, as the store keeps it for resuming.
package struct SavedDrill: Sendable {
  package struct Step: Sendable {
    package let outcome: DrillOutcome
    package let answer: AnswerKey?

    package init(_ outcome: DrillOutcome, answer: AnswerKey? = nil) {
      self.outcome = outcome
      self.answer = answer
    }
  }

  package let terms: [Term.Key]
  package let question: Question
  package let answering: Answering
  package let seed: Int
  package var steps: [Step]

  package init(
    terms: [Term.Key], question: Question, answering: Answering, seed: Int, steps: [Step] = []
  ) {
    self.terms = terms
    self.question = question
    self.answering = answering
    self.seed = seed
    self.steps = steps
  }
}

extension WordStore {
  /// Keeps a new drill in the place of any earlier one, and returns its id.
  package func begin(_ drill: SavedDrill) throws -> Int {
    try write {
      let terms = drill.terms.map { String($0.rawValue) }.joined(separator: " ")
      try database.execute("DELETE FROM drill")
      try database.execute(
        "INSERT INTO drill (ask, typed, seed, terms) VALUES (?, ?, ?, ?)",
        [drill.question, drill.answering, drill.seed, terms])
      return database.lastInsertedRowID
    }
  }

  package func drill(withID id: Int) throws -> SavedDrill? {
    try read {
      let steps = try database.all(
        "SELECT outcome, answer FROM drill_step WHERE drill = ? ORDER BY number", [id]
      ) { SavedDrill.Step($0.named(0) ?? .gone, answer: $0.optionalInt(1).map(AnswerKey.init)) }
      return try database.one("SELECT ask, typed, seed, terms FROM drill WHERE id = ?", [id]) {
        let keys = $0.string(3).split(separator: " ").compactMap { Int($0) }.map(Term.Key.init)
        return SavedDrill(
          terms: keys, question: $0.question(0), answering: $0.answering(1), seed: $0.int(2),
          steps: steps)
      }
    }
  }

  /// Records a drill's step `number`, unless another program has replaced the drill.
  package func save(_ step: SavedDrill.Step, number: Int, ofDrill id: Int) throws {
    try database.execute(
      "REPLACE INTO drill_step SELECT id, ?, ?, ? FROM drill WHERE id = ?",
      [number, step.outcome.rawValue, step.answer?.rawValue, id])
  }

  package func deleteSteps(from number: Int, ofDrill id: Int) throws {
    try database.execute("DELETE FROM drill_step WHERE drill = ? AND number >= ?", [id, number])
  }
}
