import Study
import WordStore

// The rows that the sheets for a drill, a review and a plan have in common.

extension ChoiceRow<Answering> {
  /// The choice of how answers are given.
  static func answers(_ answering: Answering) -> ChoiceRow {
    ChoiceRow(
      "Answers", choices: Answering.allCases, value: answering,
      hint: "Mark them yourself, type them (`a_` is ā), or choose among four."
    ) { $0.title }
  }
}

extension ChoiceRow<String?> {
  /// The choice of one of a deck's tags, or of none. Without tags it is not shown.
  static func tag(among tags: [String], value: String? = nil) -> ChoiceRow {
    let row = ChoiceRow(
      "Tag", choices: [nil] + tags, value: tags.first { $0.lowercased() == value?.lowercased() },
      hint: "Only the words with this tag."
    ) { $0 ?? "any" }
    row.isHidden = tags.isEmpty
    return row
  }
}

extension TickListRow<Question> {
  /// The questions that review can ask, to tick.
  convenience init(asking questions: [Question]) {
    self.init(
      "Ask for", items: Question.allCases, hint: "`space` ticks. Each is a card of its own.",
      isTicked: questions.contains, describe: { ($0.title, $0.sample) })
  }

  func requireQuestions() throws -> [Question] { try requireTickedItems("thing to ask for") }
}

extension TickListRow<LessonSummary> {
  /// A deck's lessons to tick, with their sizes. A deck's only lesson is ticked and not shown.
  convenience init(lessons: [LessonSummary], isTicked: (Lesson?) -> Bool) {
    self.init(
      "Lessons", items: lessons, hint: "`space` ticks a lesson, `u` all up to it, and `a` all.",
      isTicked: { lessons.count == 1 || isTicked($0.lesson) },
      describe: { ($0.title, String($0.termCount)) })
    isHidden = lessons.count == 1
  }

  func requireLessons() throws -> LessonFilter {
    LessonFilter(try requireTickedItems("lesson").map(\.lesson))
  }
}

extension LessonSummary {
  var title: String { lesson?.title ?? "No lesson" }
}
