import ControllerKit
import Latin
import Library
import Study
import WordStore

/// Hears that the user has set up a drill.
protocol DrillSetupDelegate: AnyObject {
  func drillSetup(_ setup: DrillSetupController, didStart session: DrillSession)
}

/// The sheet before a drill: which lessons, what to ask, and how to answer.
final class DrillSetupController: FormController {
  /// What the last drill asked, which the next one starts from.
  struct Habit {
    var question = Question.meaning
    var isTyped = false
  }

  private let deck: Deck
  private let library: Library
  private weak var delegate: (any DrillSetupDelegate)?
  private let question: ChoiceRow<Question>
  private let forms = LinkRow("Forms", hint: "The cases, tenses and moods that you have met.")
  private let isTyped: ChoiceRow<Bool>
  private let lessons: TickListRow<LessonSummary>

  init(
    deck: Deck, lesson: Lesson?, habit: Habit, library: Library, delegate: any DrillSetupDelegate
  ) throws {
    self.deck = deck
    self.library = library
    self.delegate = delegate
    question = ChoiceRow(
      "Ask for", choices: Question.allCases, value: habit.question, title: \.title)
    isTyped = .answers(areTyped: habit.isTyped)
    let summaries = try library.store.lessons(in: deck.key)
    lessons = TickListRow(lessons: summaries) { $0 == lesson }
    lessons.isHidden = summaries.count == 1
    lessons.hint = "`space` ticks a lesson, and `a` all of them."
    super.init(title: "Drill", submitTitle: "start")
    forms.onOpen = { [unowned self] in
      present(FormChoiceController(library: library, delegate: self))
    }
    rows = [question, forms, isTyped, lessons]
    update()
  }

  override func rowDidChange(_ row: FormRow) {
    update()
  }

  override func submit() throws {
    guard !lessons.tickedItems.isEmpty else { throw Failure("Tick at least one lesson.") }
    let filter = TermFilter(lessons: LessonFilter(lessons.tickedItems.map(\.lesson)))
    let session = try DrillSession(
      of: library.terms(of: deck, filter), asking: question.value, isTyped: isTyped.value,
      in: library)
    delegate?.drillSetup(self, didStart: session)
  }

  private func update() {
    subtitle = lessons.tickedItems.reduce(0) { $0 + $1.termCount }.of("word")
    question.hint = question.value.explanation
    forms.isHidden = question.value != .forms
    forms.value = library.settings[.forms].split(separator: ",").joined(separator: " ")
  }
}

extension DrillSetupController: FormChoiceDelegate {
  func formChoiceDidChange(_ controller: FormChoiceController) {
    dismiss()
    update()
  }
}
