import Library
import Study
import WordLists
import WordStore

/// `tabella plan`: getting ready for a quiz.
enum PlanCommand: Command {
  private static let by = Option(
    name: "by", value: "DATE", help: "The day of the quiz: friday, \"feb 5\", 2027-01-08")
  private static let clear = Option(name: "clear", help: "Drop the deck's plan")
  private static let ask = Option(
    name: "ask", value: "Q,Q", help: "What the quiz asks: meaning (the default), latin, parts",
    values: .cases(Question.allCases))

  static let syntax = Syntax(
    name: "plan", summary: "Have review get you ready for a quiz",
    details: """
      Review then brings in the chosen words in time, whatever the daily limit, and goes over \
      the weakest shortly before the day. A deck has one plan. Without --by, this shows how it \
      stands.
      """,
    options: Option.selection + [by, clear, ask, .json])

  static func run(_ call: Call) throws {
    let arguments = call.arguments
    let filter = try call.filter
    let questions = try arguments.choices(ask, among: Question.allCases)
    if arguments.has(by), arguments.has(clear) {
      throw UsageError("Give --by or --clear, not both.")
    }
    if !arguments.has(by), filter != TermFilter() || questions != nil {
      throw UsageError("A new plan needs its day, such as --by friday.")
    }
    if let day = arguments[by], StudyDay(day, today: StudyDay(rawValue: 0)) == nil {
      throw UsageError(LibraryError.unreadableDay(day).description)
    }
    let library = try call.openLibraryForChanges()
    let deck = try call.oneDeck(in: library)
    if let day = arguments[by] {
      let plan = Plan(
        filter: filter, questions: questions ?? [.meaning], day: try library.quizDay(day))
      try library.adopt(plan, for: deck)
    } else if arguments.has(clear) {
      try library.store.setPlan(nil, of: deck.key)
    }
    let status = try library.planStatus(of: deck.key)
    let none = "“\(deck.name)” has no plan. Make one with `tabella plan --lesson 1-5 --by friday`."
    try call.console.print(
      arguments.has(.json) ? json(of: status).text : status.map(report) ?? none)
  }

  private static func report(on status: PlanStatus) -> String {
    let when = status.daysLeft.daysFromToday
    let asked = status.plan.questions.map(\.rawValue).joined(separator: ", ")
    let unseen = "\(status.unseenCards.of("card")) unseen, \(status.newPerDay) new a day"
    return """
      Quiz on \(status.plan.day.spelledOut), \(when): \(status.termCount.of("word")) (\(asked)).
      Readiness \(status.readiness.percentage); \(status.unseenCards > 0 ? unseen : "every card seen").
      """
  }

  private static func json(of status: PlanStatus?) -> JSON {
    [
      "by": JSON(status?.plan.day.description),
      "terms": .integer(status?.termCount ?? 0),
      "readiness": status.map { .number($0.readiness) } ?? .null,
      "new_per_day": .integer(status?.newPerDay ?? 0),
      "days_left": status.map { .integer($0.daysLeft) } ?? .null,
      "ask": JSON(status?.plan.questions.map(\.rawValue) ?? []),
    ]
  }
}
