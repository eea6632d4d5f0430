import Library
import Study

/// `tabella review`: today's spaced review.
enum ReviewCommand: Command {
  private static let ask = Option(
    name: "ask", value: "Q,Q",
    help: "Only these of meaning, latin, parts, forms, translate, table, sentence",
    values: .cases(Question.allCases))
  private static let reached = Option(
    name: "reached", value: "LESSON",
    help: "From now on, bring in no words beyond this lesson (all lifts the limit)")
  private static let keep = Option(
    name: "keep", help: "From now on, bring in cards for the questions of --ask")
  private static let all = Option(
    name: "all", help: "Take what is due in every deck, each word once")
  private static let count = Option(name: "count", value: "N", help: "Take only this many cards")
  private static let more = Option(
    name: "more", value: "N", help: "Take this many cards, past the daily limits")
  private static let catchUp = Option(
    name: "catch-up", value: "DAYS", help: "Spread all that is due over this many days")

  static let syntax = Syntax(
    name: "review", summary: "Review what is due, and learn the day's new words",
    details: """
      Each word comes again just before you would forget it. Without --deck, the deck is the one \
      last opened or imported into. With --all, new words come from that deck and from every plan.
      """,
    options: Option.selection + [
      all, count, more, catchUp, ask, .type, .choose, keep, reached, .plain,
    ])

  static func run(_ call: Call) throws {
    let filter = try call.filter
    let questions = try call.arguments.choices(ask, among: Question.allCases)
    let answering = try call.answering
    let (limit, extra, days) = try (
      call.arguments.number(count, atLeast: 1), call.arguments.number(more, atLeast: 1),
      call.arguments.number(catchUp, atLeast: 1)
    )
    guard limit == nil || extra == nil else {
      throw UsageError("Give --count or --more, not both.")
    }
    if call.arguments.has(keep), questions == nil { throw UsageError("--keep needs --ask.") }
    let takesAll = call.arguments.has(all)
    let library = try call.openLibraryForChanges()
    let deck = try takesAll ? library.deck(named: call.arguments[.deck]) : call.oneDeck(in: library)
    if takesAll {
      try library.checkSelection(in: nil, filter)
    } else if filter != TermFilter() {
      _ = try library.terms(of: deck, filter)
    }
    // The last thing that can be refused comes before any other change.
    if let lesson = call.arguments[reached] {
      try library.setLessonReached(lesson == "all" ? nil : lesson, in: deck)
    }
    if call.arguments.has(keep), let questions { try library.setQuestions(questions, in: deck) }
    try library.makeCurrent(deck)
    if let days { try library.catchUp(over: days) }
    var request = ReviewRequest(
      deck: deck.key, takesAllDecks: takesAll, filter: filter, questions: questions, count: limit)
    if let extra { request = request.asking(more: extra) }
    guard call.isPlain else {
      return try Screens.run(
        library: library, start: .review(request, answering: answering))
    }
    let session = try ReviewSession(request, answering: answering ?? .selfMarked, in: library)
    if limit == nil, let backlog = try library.backlogToOffer() {
      call.console.remark(
        "\(backlog.cards) cards are due in all. To take them in portions, add "
          + "--catch-up \(backlog.suggestedDays).")
    }
    try PlainStudy(console: call.console).run(session)
    if session.current == nil, let next = try library.lessonHeldBack(from: request) {
      call.console.remark(
        "No new words in the lessons reached. Go on with `tabella review --reached \"\(next.name)\"`."
      )
    } else if session.current == nil, let note = session.workload.noteOnWaiting {
      call.console.remark(note)
    }
    let hard = try session.missedHardWords()
    if !hard.isEmpty {
      call.console.remark(
        "You keep forgetting \(hard.shortDescription). See `tabella list --hard`.")
    }
    try call.offerFit(in: library)
  }
}
