import ControllerKit
import Library
import Study
import WordStore

/// The sheet before a deck's first review: the lesson reached, what to learn, and how to answer.
final class ReviewSetupController: FormController {
  private let request: ReviewRequest
  private let library: Library
  private let start: (ReviewRequest) throws -> Void
  private let reached: ChoiceRow<Lesson?>
  private let questions: TickListRow<Question>
  private let tag: ChoiceRow<String?>
  private let answering: ChoiceRow<Answering>

  /// In a deck that has no course yet, `lesson` is offered as the one reached, if its lessons
  /// have an order.
  init(
    request: ReviewRequest, lesson: Lesson?, answering: Answering, library: Library,
    start: @escaping (ReviewRequest) throws -> Void
  ) throws {
    self.request = request
    self.library = library
    self.start = start
    let lessons = try library.store.lessons(in: request.deck).compactMap(\.lesson)
    let course =
      try library.store.course(of: request.deck)
      ?? Course(
        lessonReached: Lesson.formCourse(lessons) ? lesson?.name : nil,
        questions: request.questions ?? [.meaning],
        answering: answering)
    reached = ChoiceRow(
      "Reached", choices: [nil] + lessons, value: course.lessonReached.map { Lesson($0) },
      hint: "The lesson that you have reached: no new word comes from beyond it."
    ) { $0?.title ?? "all lessons" }
    reached.isHidden = lessons.isEmpty
    questions = TickListRow(asking: course.questions)
    self.answering = .answers(course.answering)
    tag = .tag(among: try library.store.tags(in: request.deck), value: request.filter.tag)
    tag.hint = "Only the words with this tag, for this once."
    super.init(title: "Review", submitTitle: "start")
    introduction = .hint("Review brings each word back just before you would forget it.")
    subtitle = "R opens this again"
    rows = [reached, questions, self.answering, tag]
  }

  override func submit() throws {
    let course = Course(
      lessonReached: reached.value?.name, questions: try questions.requireQuestions(),
      answering: answering.value)
    try library.setCourse(course, of: request.deck)
    var request = request
    request.filter.tag = tag.value
    dismiss()
    try start(request)
  }
}
