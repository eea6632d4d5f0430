import ControllerKit
import Library
import Study
import WordStore

/// The sheet before a drill: which lessons, what to ask, and how to answer.
final class DrillSetupController: FormController {
  /// What the last drill asked, which the next one starts from.
  struct Habit {
    var question = Question.meaning
    var answering = Answering.selfMarked
  }

  private let deck: Deck
  /// Words that were chosen beforehand, in place of lessons and a tag.
  private let terms: [Term.Key]?
  private let library: Library
  private let start: (DrillSession) -> Void
  private let question: ChoiceRow<Question>
  private let forms: FormChoiceRow
  private let answering: ChoiceRow<Answering>
  private let selection: SelectionRows

  init(
    deck: Deck, lesson: Lesson?, terms: [Term.Key]?, habit: Habit, library: Library,
    start: @escaping (DrillSession) -> Void
  ) throws {
    self.deck = deck
    self.terms = terms
    self.library = library
    self.start = start
    question = ChoiceRow(
      "Ask for", choices: Question.allCases, value: habit.question, title: \.title)
    answering = .answers(habit.answering)
    forms = FormChoiceRow(library.settings.forms)
    // A drill from within the lessons of the next quiz is most likely for that quiz.
    let planned = try library.activePlans(of: deck.key)
      .compactMap(\.filter.lessons).first { $0.includes(lesson) }
    selection = try SelectionRows(of: deck, in: library.store) {
      planned?.includes($0) ?? ($0 == lesson)
    }
    super.init(title: "Drill", submitTitle: "start")
    rows = [question, forms, answering] + (terms == nil ? selection.rows : [])
    update()
  }

  override func rowDidChange(_ row: FormRow) throws {
    if row === forms { try library.change(.forms, to: forms.choice.description) }
    selection.rowDidChange(row)
    update()
  }

  override func submit() throws {
    let terms = try terms ?? library.terms(of: deck, selection.filterNamingLessons())
    let session = try DrillSession(
      of: terms, asking: question.value, answering: answering.value,
      in: library)
    start(session)
  }

  private func update() {
    if let terms { subtitle = terms.count.of("word") } else { showCount(of: selection) }
    question.hint = question.value.explanation
    forms.isHidden = !question.value.asksForms
  }
}
