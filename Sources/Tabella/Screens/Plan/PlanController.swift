import ControllerKit
import Library
import Study
import WordStore

/// Hears that a deck's plan was made, changed or dropped, once its sheet has closed.
protocol PlanDelegate: AnyObject {
  func planDidChange(_ controller: PlanController) throws
}

/// A sheet that sets the day of a quiz, its lessons and what it asks.
final class PlanController: FormController {
  private weak var delegate: (any PlanDelegate)?
  private let library: Library
  private let deck: Deck
  private let current: Plan?
  private let day: TextRow
  private let lessons: TickListRow<LessonSummary>
  private let questions: TickListRow<Question>

  /// Opens on the deck's plan, or without one on `lesson`.
  init(deck: Deck, lesson: Lesson?, library: Library, delegate: any PlanDelegate) throws {
    let status = try library.planStatus(of: deck.key)
    let plan = status?.plan
    self.library = library
    self.deck = deck
    self.delegate = delegate
    current = plan
    day = TextRow("Day", text: plan?.day.description ?? "", placeholder: "friday")
    let summaries = try library.store.lessons(in: deck.key)
    lessons = TickListRow(lessons: summaries) { candidate in
      plan.map { $0.filter.lessons?.includes(candidate) ?? true } ?? (candidate == lesson)
    }
    questions = TickListRow(asking: plan?.questions ?? [.meaning])
    super.init(title: "Plan for a quiz", submitTitle: "plan")
    rows = [day, questions, lessons]
    introduction = status.map(Self.standing) ?? "Review will have these words ready by the day."
    rowDidChange(day)
  }

  override var keyCommands: [KeyCommand] {
    guard current != nil else { return super.keyCommands }
    let drop = KeyCommand(.control("d"), title: "drop", help: "Drop the plan", priority: .high) {
      try self.library.store.setPlan(nil, of: self.deck.key)
      try self.finish(saying: "Plan dropped")
    }
    return super.keyCommands + [drop]
  }

  override func rowDidChange(_ row: FormRow) {
    // Half a date is no mistake while it is being typed.
    day.hint =
      (try? library.quizDay(dayText)).map { "\($0.spelledOut). Type a weekday or a date." }
      ?? "A weekday, or a date such as \(library.today + 7)."
    subtitle = lessons.tickedTermCount.of("word")
  }

  override func submit() throws {
    // A tag or a part of speech that the plan was made with stays.
    var filter = current?.filter ?? TermFilter()
    filter.lessons = try lessons.requireLessons()
    let plan = try Plan(
      filter: filter, questions: questions.requireQuestions(), day: library.quizDay(dayText))
    try library.adopt(plan, for: deck)
    try finish(saying: "Quiz on \(plan.day.spelledOut). Press `r` each day.")
  }

  private var dayText: String {
    day.text.isEmpty ? day.field.placeholder : day.text
  }

  private func finish(saying notice: String) throws {
    showNotice(.hint(notice))
    dismiss()
    try delegate?.planDidChange(self)
  }

  private static func standing(_ status: PlanStatus) -> StyledText {
    let work =
      status.unseenCards > 0
      ? "\(status.unseenCards.of("card")) unseen, \(status.newPerDay) a day" : "every card seen"
    return StyledText("\(status.readiness.percentage) ready", style: .strong)
      + StyledText(" · \(work)", style: .secondary)
  }
}
