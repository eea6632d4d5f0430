import Study

/// A fit in plain words, for the command line and the full screen alike.
extension Fit {
  static let tooEarly = """
    There are too few reviews to fit the scheduler to. It takes \(leastTests) that come a day or \
    more after their card's last.
    """
  static let adopted = "The fit is in use from each card's next review on."

  func findings(retention: Double) -> [String] {
    let record = """
      In \(testCount.of("review")) you recalled \(old.score.recalled.percentage), and the \
      scheduler expected \(old.score.predicted.percentage).
      """
    guard isBetter else {
      return [record, "A new fit predicts them no better, so nothing changes."]
    }
    let before = old.parameters.intervals(count: 3, retention: retention)
    let after = new.parameters.intervals(count: 3, retention: retention)
    let change =
      before == after
      ? "Easy words will come back as they do now, and the others at better times."
      : """
      A word that you always get right will come back after \(Self.listing(after)) days, in place \
      of \(Self.listing(before)).
      """
    return [
      record,
      "A new fit expects \(new.score.predicted.percentage), and predicts each answer better.",
      change,
    ]
  }

  private static func listing(_ days: [Int]) -> String {
    days.dropLast().map(String.init).joined(separator: ", ") + " and \(days.last ?? 0)"
  }
}
