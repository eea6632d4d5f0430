import Library
import Study

/// `tabella review`: today's spaced review.
enum ReviewCommand: Command {
  private static let ask = Option(
    name: "ask", value: "Q,Q", help: "Review only these cards: meaning, latin, parts, forms",
    values: .cases(Question.allCases))
  private static let reached = Option(
    name: "reached", value: "LESSON",
    help: "From now on, bring in no words beyond this lesson (all lifts the limit)")

  static let syntax = Syntax(
    name: "review", summary: "Review what is due, and learn the day's new words",
    details: """
      Each word comes again just before you would forget it. Without --deck, the deck is the one \
      last opened or imported into.
      """,
    options: Option.selection + [ask, .type, reached, .plain])

  static func run(_ call: Call) throws {
    let filter = try call.filter
    let questions = try call.arguments.choices(ask, among: Question.allCases)
    let answering = try call.answering
    let library = try call.openLibraryForChanges()
    let deck = try call.oneDeck(in: library)
    if filter != TermFilter() { _ = try library.terms(of: deck, filter) }
    if let lesson = call.arguments[reached] {
      try library.setLessonReached(lesson == "all" ? nil : lesson, in: deck)
    }
    try library.makeCurrent(deck)
    let request = ReviewRequest(deck: deck.key, filter: filter, questions: questions)
    guard call.isPlain else {
      return try Screens.run(
        library: library, start: .review(request, answering: answering))
    }
    let session = try ReviewSession(request, answering: answering ?? .selfMarked, in: library)
    try PlainStudy(console: call.console).run(session)
    try call.offerFit(in: library)
  }
}
