import ControllerKit
import Library
import Study

/// A drill over shuffled terms, which goes on until every one has been right.
final class DrillViewController: SessionViewController {
  static let identifier = "drill"

  private let session: DrillSession
  private var missedAreFirstInLine = false

  init(session: DrillSession) {
    self.session = session
    super.init(session: session)
    title = "Drill · \(session.question.title)"
    restorationIdentifier = Self.identifier
  }

  override var progress: (share: Double, text: String) {
    let drill = session.drill
    let round = drill.round > 1 && session.current != nil ? "round \(drill.round) · " : ""
    return (
      Double(drill.cleared) / Double(max(1, drill.total)),
      "\(round)\(drill.cleared) / \(drill.total)"
    )
  }

  override func ratings() -> [RatingBar.Choice] {
    [
      RatingBar.Choice(rating: .good, keys: ["y"], title: "right", help: "I had it right"),
      RatingBar.Choice(rating: .again, keys: ["n"], title: "wrong", help: "I had it wrong"),
    ]
  }

  override func makeSummary() throws -> ViewController {
    let drill = session.drill
    missedAreFirstInLine = false
    guard drill.total > 0 else {
      return SummaryController(heading: "Drill finished", lines: ["No words are left in it."])
    }
    let score = Double(drill.rightAtOnce) / Double(drill.total)
    return SummaryController(
      heading: drill.missed.isEmpty ? "Optimē!" : "Drill finished",
      lines: [
        "\(drill.rightAtOnce) of \(drill.total) right at the first try (\(score.percentage))"
      ],
      terms: try session.missedTerms())
  }

  override var summaryCommands: [KeyCommand] {
    guard !session.drill.missed.isEmpty else { return [] }
    let again = KeyCommand(
      "d", title: "again", help: "Drill the missed words again", priority: .high,
      action: drillMissedTerms)
    let review = KeyCommand(
      "r", title: "review first", help: "Put the missed words first in line for review",
      action: putMissedTermsFirstInLine)
    return missedAreFirstInLine ? [again] : [again, review]
  }

  private func drillMissedTerms() throws {
    giveWay(to: DrillViewController(session: try session.drillOfMissedTerms()))
  }

  private func putMissedTermsFirstInLine() throws {
    try session.putMissedTermsFirstInLine()
    missedAreFirstInLine = true
    showNotice(.hint("They come first in your next review."))
  }

  // MARK: State restoration

  /// The drill itself is in the store, where each answer put it; the state only names it.
  override func encodeRestorableState(with state: inout RestorableState) {
    state["id"] = session.current == nil ? nil : session.id.map(String.init)
  }

  static func restored(from state: RestorableState, library: Library) throws -> DrillViewController?
  {
    guard let id = Int(state["id"] ?? ""), let session = try DrillSession(resuming: id, in: library)
    else { return nil }
    return DrillViewController(session: session)
  }
}
