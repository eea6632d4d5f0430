import SQLite
import Study

extension WordStore {
  /// How a deck is reviewed, or nil when the user has not been asked yet.
  package func course(of deck: Deck.Key) throws -> Course? {
    try database.one("SELECT lesson_reached, asks, typed FROM course WHERE deck = ?", [deck]) {
      Course(
        lessonReached: $0.optionalString(0), questions: $0.questions(1), answering: $0.answering(2))
    }
  }

  package func setCourse(_ course: Course, of deck: Deck.Key) throws {
    try put(
      [deck, course.lessonReached, Self.text(of: course.questions), course.answering],
      into: "course")
  }

  /// A deck's plans by their days, even those that have passed.
  package func plans(of deck: Deck.Key) throws -> [Plan] {
    try database.all(
      """
      SELECT day, asks, lessons_written, lessons_named, tag, pos, name FROM plan
      WHERE deck = ? ORDER BY day, name
      """, [deck]
    ) { row in
      let names = row.optionalString(3)?.split(separator: "\n", omittingEmptySubsequences: false)
      let lessons =
        row.optionalString(2).map(LessonFilter.written) ?? names.map { .named($0.map(String.init)) }
      let filter = TermFilter(
        lessons: lessons, tag: row.optionalString(4), partOfSpeech: row.named(5))
      return Plan(name: row.string(6), filter: filter, questions: row.questions(1), day: row.day(0))
    }
  }

  package func deletePlan(named name: String, of deck: Deck.Key) throws {
    try database.execute("DELETE FROM plan WHERE deck = ? AND name = ?", [deck, name])
  }

  /// Keeps a plan in the place of the deck's plan of that name.
  package func setPlan(_ plan: Plan, of deck: Deck.Key) throws {
    let (written, named): (String?, String?) =
      switch plan.filter.lessons {
      case .written(let text): (text, nil)
      case .named(let names): (nil, names.joined(separator: "\n"))
      case nil: (nil, nil)
      }
    try put(
      [
        deck, plan.name, plan.day, Self.text(of: plan.questions), written, named, plan.filter.tag,
        plan.filter.partOfSpeech,
      ], into: "plan")
  }

  private static func text(of questions: [Question]) -> String {
    questions.map(\.rawValue).joined(separator: ",")
  }
}
