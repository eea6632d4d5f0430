import ControllerKit
import Library
import Study

/// What lies beyond a review that has ended, for its summary to say and to offer.
struct Prospects {
  /// About three minutes' worth of new words.
  static let moreCards = 10

  let lines: [StyledText]
  let lessonHeldBack: Lesson?
  /// A review past the day's limits, if that would bring anything.
  let more: ReviewRequest?
  let missedTerms: [Term.Key]

  init(after session: ReviewSession) throws {
    let (library, request) = (session.library, session.request)
    var lines: [StyledText] = []
    // A plan pulls cards forward and a backlog holds them back, so that due dates do not say
    // what tomorrow holds.
    if let plan = try library.planStatus(of: request.deck) {
      lines.append(.countdown(to: plan))
    } else if session.workload.waiting == 0 {
      let tomorrow = try library.forecast(in: request.scope, days: 2).reduce(0, +)
      lines.append(.hint("\(tomorrow == 0 ? "Nothing" : tomorrow.of("card")) due tomorrow"))
    }
    lessonHeldBack = try library.lessonHeldBack(from: request)
    if lessonHeldBack != nil {
      lines.append(.hint("No new words in the lessons reached"))
    } else if let note = session.workload.noteOnWaiting {
      lines.append(.hint(note))
    }
    self.lines = lines
    let further = request.asking(more: Self.moreCards)
    more = try library.workload(of: further).total > 0 ? further : nil
    missedTerms = try library.mostMissed(in: request.scope).terms
  }
}
