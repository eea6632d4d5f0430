import ControllerKit
import FoundationEssentials
import Library
import Study
import WordStore

/// Today's spaced review, of one deck or of all.
final class ReviewViewController: SessionViewController {
  static let identifier = "review"

  private let session: ReviewSession
  /// All that resuming takes, since the cards themselves say what is still due.
  private let savedRequest: String
  /// Nil until the review has ended and they are counted.
  private var prospects: Prospects?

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
    return (left.total == 0 ? 1 : Double(done) / Double(done + left.total), hardWordNote ?? text)
  }

  /// Stands in the place of the counts while the answer to a hard word shows.
  private var hardWordNote: String? {
    switch stage {
    case .revealed, .marked:
      card.flatMap { try? session.library.isHard($0.term.key) } == true
        ? "hard word · H helps" : nil
    case .teaching, .asking, .finished:
      nil
    }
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
    var lines: [StyledText] = []
    if tally.answers > 0 {
      let score = (Double(tally.passes) / Double(tally.answers)).percentage
      lines.append("\(tally.answers.of("answer")), \(score) right, \(tally.introductions) new")
    }
    let summary = SummaryController(
      heading: try session.library.hasStudiedToday() ? "Done for today" : "Nothing to review now",
      lines: lines)
    prospects = nil
    summary.count(in: session.library.store) { [session] in
      try Prospects(after: session)
    } then: { [unowned self, unowned summary] in
      prospects = $0
      let offers = summaryCommands.map {
        StyledText($0.keyNames ?? ":", style: .accent) + "  " + StyledText($0.discoverabilityTitle)
      }
      let width = offers.map(\.width).max() ?? 0
      summary.lines += $0.lines + [""] + offers.map { $0.padded(to: width) }
    }
    return summary
  }

  override var summaryCommands: [KeyCommand] {
    guard let prospects else { return [] }
    let library = session.library
    let next = prospects.lessonHeldBack.map { lesson in
      KeyCommand("N", title: "next lesson", help: "Begin \(lesson.title)", priority: .high) {
        try library.reach(lesson, in: self.session.request.deck)
        try self.review(self.session.request)
      }
    }
    let further = prospects.more.map { request in
      KeyCommand(
        "m", title: "more cards", help: "Take \(Prospects.moreCards) more cards", priority: .high
      ) {
        try self.review(request)
      }
    }
    let missed = KeyCommand("D", title: "most missed", help: "Drill the words most missed") {
      self.giveWay(
        to: DrillViewController(session: try DrillSession(of: prospects.missedTerms, in: library)))
    }
    let text = (presentingViewController as? RootViewController).map { root in
      KeyCommand("t", title: "text", help: "Read a text", priority: .low) {
        root.dismiss(animated: false)
        try root.chooseTextToRead()
      }
    }
    return [next, further, prospects.missedTerms.isEmpty ? nil : missed, text].compactMap(\.self)
  }

  private func review(_ request: ReviewRequest) throws {
    let next = try ReviewSession(request, answering: session.answering, in: session.library)
    giveWay(to: try ReviewViewController(session: next))
  }

  // MARK: State restoration

  override func encodeRestorableState(with state: inout RestorableState) {
    state["request"] = session.current == nil ? nil : savedRequest
    state.answering = session.answering
  }

  static func restored(from state: RestorableState, library: Library) throws
    -> ReviewViewController?
  {
    guard let saved = state["request"],
      let request = try? JSONDecoder().decode(ReviewRequest.self, from: Data(saved.utf8))
    else { return nil }
    let session = try ReviewSession(request, answering: state.answering, in: library)
    return session.current == nil ? nil : try ReviewViewController(session: session)
  }
}
