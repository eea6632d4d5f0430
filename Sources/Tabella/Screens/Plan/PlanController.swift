import ControllerKit
import Library
import Study
import WordStore

/// A sheet that sets the day of a quiz, its lessons and what it asks, for any of a deck's plans.
final class PlanController: FormController {
  /// The rows that show one plan.
  private struct Fields {
    let day: TextRow
    let name: TextRow
    let questions: TickListRow<Question>
    let selection: SelectionRows

    /// Without a plan, `lesson` is ticked.
    init(_ plan: Plan?, lesson: Lesson?, deck: Deck, store: WordStore) throws {
      day = TextRow("Day", text: plan?.day.description ?? "", placeholder: "friday")
      name = TextRow(
        "Name", text: plan?.name ?? "", placeholder: "quiz",
        hint: "A name tells this plan from the deck's others.")
      questions = TickListRow(asking: plan?.questions ?? [.meaning])
      selection = try SelectionRows(of: deck, in: store, tag: plan?.filter.tag) { candidate in
        plan.map { $0.filter.lessons?.includes(candidate) ?? true } ?? (candidate == lesson)
      }
    }
  }

  private let didChange: () throws -> Void
  private let library: Library
  private let deck: Deck
  private let lesson: Lesson?
  /// Nil stands for a new plan.
  private let chosen: ChoiceRow<Plan?>
  private var fields: Fields

  /// Opens on the deck's next plan, or without one on `lesson`.
  init(deck: Deck, lesson: Lesson?, library: Library, didChange: @escaping () throws -> Void) throws
  {
    let plans = try library.activePlans(of: deck.key)
    self.library = library
    self.deck = deck
    self.lesson = lesson
    self.didChange = didChange
    chosen = ChoiceRow(
      "Plan", choices: plans + [nil], value: plans.first,
      hint: "Change one of your plans, or make another."
    ) { $0?.title ?? "another" }
    chosen.isHidden = plans.isEmpty
    fields = try Fields(plans.first, lesson: lesson, deck: deck, store: library.store)
    super.init(title: "Plan for a quiz", submitTitle: "plan")
    showFields()
    focus(fields.day)
  }

  override var keyCommands: [KeyCommand] {
    guard let plan = chosen.value else { return super.keyCommands }
    let drop = KeyCommand(.control("d"), title: "drop", help: "Drop the plan", priority: .high) {
      try self.library.dropPlan(named: plan.name, of: self.deck)
      try self.finish(saying: "Plan dropped.")
    }
    return super.keyCommands + [drop]
  }

  override func rowDidChange(_ row: FormRow) throws {
    if row === chosen {
      fields = try Fields(chosen.value, lesson: lesson, deck: deck, store: library.store)
      return showFields()
    }
    if row === fields.day { return explainDay() }
    fields.selection.rowDidChange(row)
    if fields.selection.rows.contains(where: { $0 === row }) { showFigures() }
  }

  override func submit() throws {
    let old = chosen.value
    var filter = try fields.selection.filterNamingLessons()
    // A part of speech that the plan was made with stays.
    filter.partOfSpeech = old?.filter.partOfSpeech
    let plan = try Plan(
      name: fields.name.text, filter: filter, questions: fields.questions.requireQuestions(),
      day: library.quizDay(dayText))
    try library.revise(old, to: plan, for: deck)
    try finish(saying: "Quiz on \(plan.day.spelledOut). Press `enter` each day.")
  }

  private var dayText: String {
    fields.day.text.isEmpty ? fields.day.field.placeholder : fields.day.text
  }

  private func showFields() {
    rows = [chosen, fields.day, fields.name, fields.questions] + fields.selection.rows
    introduction = "Review will have these words ready by the day."
    explainDay()
    showFigures()
  }

  private func explainDay() {
    // Half a date is no mistake while it is being typed.
    fields.day.hint =
      (try? library.quizDay(dayText)).map { "\($0.spelledOut). Type a weekday or a date." }
      ?? "A day such as friday, next friday or feb 5."
  }

  private func showFigures() {
    count(in: library.store) { [unowned self] in
      let status = try chosen.value.flatMap { try library.planStatus(named: $0.name, of: deck) }
      return (status, try fields.selection.termCount())
    } then: { [unowned self] (status: PlanStatus?, words: Int) in
      if let status { introduction = Self.standing(status) }
      subtitle = words.of("word")
    }
  }

  private func finish(saying notice: String) throws {
    showNotice(.hint(notice))
    dismiss()
    try didChange()
  }

  private static func standing(_ status: PlanStatus) -> StyledText {
    let work =
      status.unseenCards > 0
      ? "\(status.unseenCards.of("card")) unseen, \(status.newPerDay) a day" : "every card seen"
    return StyledText("\(status.readiness.percentage) ready", style: .strong)
      + StyledText(" · \(work)", style: .secondary)
  }
}
