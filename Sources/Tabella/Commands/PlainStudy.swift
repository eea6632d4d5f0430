import Library
import Study
import Tutor

/// A drill or a review line by line, for screen readers and scripts.
struct PlainStudy {
  let console: any Console

  func run(_ session: DrillSession) throws {
    try ask(
      session, progress: { "\(session.drill.cleared + 1)/\(session.drill.total)" },
      choices: { [("y", .good, "right"), ("n", .again, "wrong")] })
    let drill = session.drill
    guard drill.current == nil else {
      return try console.print("Stopped, with \(drill.cleared) of \(drill.total) right.")
    }
    try console.print("Done: \(drill.rightAtOnce) of \(drill.total) right at the first try.")
    for term in try session.missedTerms() {
      try console.print("Missed: \(term.latin): \(term.meaning.onOneLine)")
    }
  }

  func run(_ session: ReviewSession) throws {
    try ask(
      session, progress: { "\(session.workload.total) left" },
      choices: {
        let waits = try session.waits()
        return Rating.allCases.map { rating in
          ("\(rating.rawValue)", rating, "\(rating) (\(waits[rating]?.description ?? ""))")
        }
      })
    let answers = session.tally.answers.of("answer")
    if session.current != nil {
      try console.print("Stopped after \(answers), with \(session.workload.total) left.")
    } else if session.tally.answers > 0 {
      try console.print("Done for today: \(answers), \(session.tally.passes) right.")
    } else {
      try console.print("Nothing to review today.")
    }
  }

  private typealias Choice = (key: String, rating: Rating, name: String)

  /// Asks until the session or the input ends.
  private func ask(
    _ session: some Session, progress: () -> String, choices: () throws -> [Choice]
  ) throws {
    while let exercise = session.current {
      let hint = exercise.hint.map { " (\($0.onOneLine))" } ?? ""
      try console.print("[\(progress())] \(exercise.prompt.onOneLine)\(hint)")
      guard
        let line = try read(
          session.answering == .typed ? "\(exercise.request)?" : "\(exercise.request)? [Enter]")
      else { return }
      if session.answering == .typed {
        if let verdict = try session.submit(line) { try report(verdict, on: exercise) }
      } else {
        try console.print("  \(exercise.answer.onOneLine)")
        guard let rating = try readRating(among: choices()) else { return }
        try session.answer(rating)
      }
      try console.print()
    }
  }

  private func readRating(among choices: [Choice]) throws -> Rating? {
    let ratings = Dictionary(uniqueKeysWithValues: choices.map { ($0.key, $0.rating) })
      .merging(["y": .good, "yes": .good, "n": .again, "no": .again]) { own, _ in own }
    while let line = try read(choices.map { "\($0.key) \($0.name)" }.joined(separator: ", ") + "?")
    {
      if let rating = ratings[line.filter { !$0.isWhitespace }.lowercased()] { return rating }
    }
    return nil
  }

  private func report(_ verdict: Verdict, on exercise: Exercise) throws {
    let heading: String? =
      switch verdict.result {
      case .right: "Right"
      case .nearMiss: "Nearly right"
      case .wrong: "Wrong"
      case .tryAgain: nil
      }
    if let heading { try console.print("  \(heading): \(exercise.answer.onOneLine)") }
    for remark in verdict.remarks { try console.print("  \(remark)") }
  }

  /// On a terminal the user's Enter ends the prompt's line; elsewhere it ends itself.
  private func read(_ prompt: String) throws -> String? {
    try console.print("  \(prompt)", terminator: console.isInteractive ? " " : "\n")
    let line = try console.readLine()
    if line == nil, console.isInteractive { try console.print() }
    return line
  }
}
