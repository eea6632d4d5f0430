import Library
import Study
import WordLists
import WordStore

/// `tabella plan`: getting ready for a quiz.
enum PlanCommand: Command {
  private static let by = Option(
    name: "by", value: "DATE", help: "The day of the quiz: friday, \"feb 5\", 2027-01-08")
  private static let name = Option(
    name: "name", value: "N", help: "Which of the deck's plans; one may go without a name")
  private static let clear = Option(name: "clear", help: "Drop the plan")
  private static let ask = Option(
    name: "ask", value: "Q,Q",
    help: "What the quiz asks, such as latin or parts; meaning by default",
    values: .cases(Question.allCases))

  static let syntax = Syntax(
    name: "plan", summary: "Have review get you ready for a quiz",
    details: """
      Review then brings in the chosen words in time, whatever the daily limit, and goes over \
      the weakest shortly before the day. A deck may have several plans, told apart by \
      --name. Without --by, this shows how they stand.
      """,
    options: Option.selection + [by, name, clear, ask, .json])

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
    let name = arguments[Self.name] ?? ""
    let library = try call.openLibraryForChanges()
    let deck = try call.oneDeck(in: library)
    if let day = arguments[by] {
      let plan = Plan(
        name: name, filter: filter, questions: questions ?? [.meaning],
        day: try library.quizDay(day))
      try library.adopt(plan, for: deck)
    } else if arguments.has(clear) {
      let names = try library.activePlans(of: deck.key).map(\.name)
      if name.isEmpty, !names.contains(""), let other = names.first {
        call.console.remark("Nothing was dropped. Say which plan, as with --name \"\(other)\".")
      }
      try library.dropPlan(named: name, of: deck)
    }
    let all = try library.planStatuses(of: deck.key)
    let status = arguments.has(clear) ? nil : try library.planStatus(named: name, of: deck)
    if arguments.has(.json) {
      let others = all.filter { $0 != status }.map { JSON.object(members(of: $0)) }
      return try call.console.print(
        JSON.object(members(of: status) + [("others", .array(others))]).text)
    }
    let isAboutOne = arguments.has(by) || (!name.isEmpty && !arguments.has(clear))
    let shown = isAboutOne ? [status].compactMap(\.self) : all
    let none =
      isAboutOne
      ? "The day of that plan has passed."
      : "“\(deck.name)” has no plan. Make one with `tabella plan --lesson 1-5 --by friday`."
    try call.console.print(shown.isEmpty ? none : shown.map(report).joined(separator: "\n\n"))
  }

  private static func report(on status: PlanStatus) -> String {
    let title = status.plan.name.isEmpty ? "Quiz" : "“\(status.plan.name)”"
    let when = status.daysLeft.daysFromToday
    let asked = status.plan.questions.map(\.rawValue).joined(separator: ", ")
    let unseen = "\(status.unseenCards.of("card")) unseen, \(status.newPerDay) new a day"
    return """
      \(title) on \(status.plan.day.spelledOut), \(when): \(status.termCount.of("word")) (\(asked)).
      Readiness \(status.readiness.percentage); \(status.unseenCards > 0 ? unseen : "every card seen").
      """
  }

  private static func members(of status: PlanStatus?) -> [JSON.Member] {
    [
      ("by", JSON(status?.plan.day.description)),
      ("terms", .integer(status?.termCount ?? 0)),
      ("readiness", status.map { .number($0.readiness) } ?? .null),
      ("new_per_day", .integer(status?.newPerDay ?? 0)),
      ("days_left", status.map { .integer($0.daysLeft) } ?? .null),
      ("ask", JSON(status?.plan.questions.map(\.rawValue) ?? [])),
      ("name", JSON(status.flatMap { $0.plan.name.isEmpty ? nil : $0.plan.name })),
    ]
  }
}
