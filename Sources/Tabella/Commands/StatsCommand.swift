import Library
import Study
import WordStore

/// `tabella stats`: how study is going.
enum StatsCommand: Command {
  static let syntax = Syntax(
    name: "stats", summary: "Show today's work, the streak, what is coming, and the hard words",
    details: "With --deck, it also shows the mastery of each lesson that you have begun.",
    options: [.deck])

  static func run(_ call: Call) throws {
    let library = try call.openLibrary()
    let deck = try call.arguments[.deck].map { try library.deck(named: $0).key }
    let sections = try library.store.read {
      [
        overview(of: try library.activity(in: deck), forecast: try library.forecast(in: deck)),
        try deck.map { try mastery(of: $0, in: library.store) } ?? [],
        trouble(with: try library.hardWords(in: deck)),
      ]
    }
    try call.console.print(
      sections.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }.joined(separator: "\n\n"))
  }

  private static func overview(of activity: Activity, forecast: [Int]) -> [String] {
    let today = activity[activity.today]
    let retention = [(activity.total(ofLastDays: 30), "in 30 days"), (activity.total, "in all")]
      .compactMap { tally, span in tally.trueRetention.map { "\($0.percentage) \(span)" } }
    let due = [1, 7, 30].map { forecast.prefix($0).reduce(0, +) }
    return [
      "Today:          \(today.answers.of("answer")), \(today.passes) right, \(today.introductions.of("new card"))",
      "Streak:         \(activity.streak.of("day"))",
      "In all:         \(activity.total.answers.of("answer")) on \(activity.daysStudied.of("day"))",
      "True retention: \(retention.isEmpty ? "no learnt card has come back yet" : retention.joined(separator: ", "))",
      "Due:            \(due[0]) today, \(due[1]) within 7 days, \(due[2]) within 30",
    ]
  }

  private static func mastery(of deck: Deck.Key, in store: WordStore) throws -> [String] {
    let lessons = try store.lessons(in: deck).filter { $0.termCount > 0 }
    let begun = try lessons.map { ($0.lesson?.title ?? "No lesson", try store.mastery(of: $0)) }
      .filter { $1.seen > 0 }
    return section(
      "Mastery",
      begun.map {
        "\($0): \($1.seen) of \($1.terms) seen, \($1.learnt) learnt, \($1.mature) mature"
      })
  }

  private static func trouble(with words: HardWords) -> [String] {
    let missed = words.missed.map {
      "\($1)× \($0.latin): \($0.meaning.onOneLine)"
    }
    let mixed = words.mixUps.map {
      "\($0.times)× \($0.term.latin) taken for \($0.other.latin)"
    }
    return section("Most missed", missed) + section("Mixed up", mixed)
  }

  private static func section(_ heading: String, _ lines: [String]) -> [String] {
    lines.isEmpty ? [] : ["\(heading):"] + lines.map { "  \($0)" }
  }
}
