import ControllerKit
import FoundationEssentials
import Library
import Study
import WordStore

/// Today's spaced review of a deck.
final class ReviewViewController: SessionViewController {
  static let identifier = "review"

  private let session: ReviewSession
  /// All that resuming takes, since the cards themselves say what is still due.
  private let savedRequest: String

  init(session: ReviewSession) throws {
    self.session = session
    savedRequest = String(decoding: try JSONEncoder().encode(session.request), as: UTF8.self)
    super.init(session: session)
    title = "Review"
    restorationIdentifier = Self.identifier
  }

  override var ratingRows: Int { 2 }

  override var progress: (share: Double, text: String) {
    let (left, done) = (session.workload, session.tally.answers)
    let counts = [(left.due, "due"), (left.learning, "learning"), (left.new, "new")]
    let text = counts.filter { $0.0 > 0 }.map { "\($0) \($1)" }.joined(separator: " · ")
    return (left.total == 0 ? 1 : Double(done) / Double(done + left.total), text)
  }

  override func ratings() throws -> [RatingBar.Choice] {
    let waits = try session.waits()
    let choices: [RatingBar.Choice] = [
      RatingBar.Choice(
        rating: .again, keys: ["1", "n"], title: "Again", help: "Again: I had forgotten"),
      RatingBar.Choice(rating: .hard, keys: ["2"], title: "Hard", help: "Hard: right, with effort"),
      RatingBar.Choice(rating: .good, keys: ["3", "y"], title: "Good", help: "Good: right"),
      RatingBar.Choice(rating: .easy, keys: ["4"], title: "Easy", help: "Easy: right at once"),
    ]
    return choices.map { choice in
      var choice = choice
      choice.detail = waits[choice.rating]?.description ?? ""
      return choice
    }
  }

  override func makeSummary() throws -> ViewController {
    let tally = session.tally
    let tomorrow = try session.library.forecast(in: session.request.deck, days: 2)[1]
    let outlook = StyledText("\(tomorrow.of("card")) due tomorrow", style: .secondary)
    guard tally.answers > 0 else {
      let advice = StyledText.hint(
        "To go on, press `esc`, and then `d` to drill or `R` to take in more lessons.")
      return SummaryController(heading: "Nothing to review now", lines: [outlook, "", advice])
    }
    let score = (Double(tally.passes) / Double(tally.answers)).percentage
    let today: StyledText =
      "\(tally.answers.of("answer")), \(score) right, \(tally.introductions) new"
    return SummaryController(heading: "Done for today", lines: [today, outlook])
  }

  // MARK: State restoration

  override func encodeRestorableState(with state: inout RestorableState) {
    state["request"] = session.current == nil ? nil : savedRequest
    state["typed"] = String(session.isTyped)
  }

  static func restored(from state: RestorableState, library: Library) throws
    -> ReviewViewController?
  {
    guard let saved = state["request"],
      let request = try? JSONDecoder().decode(ReviewRequest.self, from: Data(saved.utf8))
    else { return nil }
    let session = try ReviewSession(request, isTyped: state["typed"] == "true", in: library)
    return session.current == nil ? nil : try ReviewViewController(session: session)
  }
}
