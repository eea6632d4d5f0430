import ControllerKit
import Study
import WordStore

/// The sheet that sorts and filters the vocabulary.
final class ArrangementController: FormController {
  private let order: ChoiceRow<Arrangement.Order>
  private let standing: ChoiceRow<Arrangement.Standing>
  private let lesson: ChoiceRow<LessonSummary?>
  private let tag: ChoiceRow<String?>
  private let arrange: (Arrangement) throws -> Void

  init(
    _ arrangement: Arrangement, of deck: Deck.Key, in store: WordStore,
    then arrange: @escaping (Arrangement) throws -> Void
  ) throws {
    self.arrange = arrange
    order = ChoiceRow(
      "Sort", choices: Arrangement.Order.allCases, value: arrangement.order, title: \.title)
    standing = ChoiceRow(
      "Show", choices: Arrangement.Standing.allCases, value: arrangement.standing, title: \.title)
    let lessons = try store.lessons(in: deck)
    lesson = ChoiceRow(
      "Lesson", choices: [nil] + lessons,
      value: lessons.first { arrangement.filter.lessons?.includes($0.lesson) ?? false }
    ) { $0?.title ?? "any" }
    lesson.isHidden = lessons.count < 2
    tag = .tag(among: try store.tags(in: deck), value: arrangement.filter.tag)
    tag.hint = nil
    super.init(title: "Sort and filter", submitTitle: "show")
    rows = [order, standing, lesson, tag]
  }

  override func submit() throws {
    let filter = TermFilter(lessons: lesson.value.map { LessonFilter([$0.lesson]) }, tag: tag.value)
    dismiss()
    try arrange(Arrangement(order: order.value, filter: filter, standing: standing.value))
  }
}

extension Arrangement {
  /// What sets it apart from the whole deck from A to Z.
  var facts: [String] {
    var facts = standing == .any ? [] : [standing.title]
    if case .named(let names) = filter.lessons {
      facts += names.map { $0.isEmpty ? "No lesson" : Lesson($0).title }
    }
    return facts + [filter.tag, order == .alphabet ? nil : order.title].compactMap(\.self)
  }
}

extension Arrangement.Order {
  fileprivate var title: String {
    switch self {
    case .alphabet: "A to Z"
    case .lesson: "by lesson"
    case .soonestDue: "soonest due"
    case .mostMissed: "most missed"
    case .newest: "last added"
    }
  }
}

extension Arrangement.Standing {
  fileprivate var title: String {
    switch self {
    case .any: "all"
    case .hard: "hard"
    case .suspended: "suspended"
    case .unseen: "not yet seen"
    }
  }
}
