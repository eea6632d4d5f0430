import SQLite
import Study

/// Numbers that no study could have left, which SQLite's own checks let pass.
extension WordStore {
  /// How many schedules, of cards or in the log, are impossible.
  package func impossibleScheduleCount() throws -> Int {
    try database.int(
      """
      SELECT (SELECT count(*) FROM card WHERE \(Self.isImpossible) OR NOT \(Self.isReviewDated))
        + (SELECT count(*) FROM answer WHERE \(Self.isImpossibleResult))
        + (SELECT count(*) FROM restart WHERE \(Self.isImpossibleRestart))
      """)
  }

  /// Takes the impossible schedules out of the log, so that replay works them out from the answers.
  func dropImpossibleSchedules() throws {
    try database.executeScript(
      """
      UPDATE answer SET (\(Schedule.columns)) = (NULL, NULL, NULL, NULL, NULL)
      WHERE \(Self.isImpossibleResult);
      UPDATE restart SET undone = 1 WHERE \(Self.isImpossibleRestart);
      """)
  }

  /// The impossible facts, which nothing can work out afresh.
  func impossibleFacts() throws -> [String] {
    let questions = Question.allCases.map { "'\($0.rawValue)'" }.joined(separator: ", ")
    return try [
      ("answer", "time \(Self.times) AND day \(Self.days)", "with an impossible date"),
      ("answer", "ask IN (\(questions)) AND mode IN ('drill', 'review')", "of no known kind"),
      ("plan", "day \(Self.days)", "with an impossible date"),
    ].compactMap { table, rule, fault in
      let count = try database.int("SELECT count(*) FROM \(table) WHERE NOT (\(rule))")
      return count > 0 ? "\(count.of(table)) \(fault)" : nil
    }
  }

  /// From 1970 to 9999, which is what an export can hold.
  private static let times = "BETWEEN 0 AND 253402000000000"
  private static let days = "BETWEEN -1 AND 2932893"
  private static let isReviewDated = "(reviewed \(times) AND reviewed_day \(days))"

  private static let isImpossible = """
    (phase IN ('learning', 'review', 'relearning') AND step BETWEEN 0 AND 100 AND due \(times)
    AND stability BETWEEN \(Memory.stabilities.lowerBound) AND \(Memory.stabilities.upperBound)
    AND difficulty BETWEEN \(Memory.difficulties.lowerBound) AND \(Memory.difficulties.upperBound)
    ) IS NOT TRUE
    """
  private static let isImpossibleResult = "phase IS NOT NULL AND \(isImpossible)"
  private static let isImpossibleRestart =
    "NOT undone AND reviewed IS NOT NULL AND (\(isImpossible) OR NOT \(isReviewDated))"
}
