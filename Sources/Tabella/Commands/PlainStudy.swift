import Library
import Study
import Tutor

/// A drill or a review line by line, for screen readers and scripts.
struct PlainStudy {
  let console: any Console

  func run(_ session: DrillSession) throws {
    try PlainQuestioner(console: console).ask(
      session, progress: { "\(session.drill.cleared + 1)/\(session.drill.total)" },
      ratings: { [("y", .good, "right"), ("n", .again, "wrong")] })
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
    try PlainQuestioner(console: console).ask(
      session, progress: { "\(session.workload.total) left" },
      ratings: {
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
}
