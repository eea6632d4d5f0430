import Library
import Study
import WordLists

/// `tabella stats`: how study is going.
enum StatsCommand: Command {
  static let syntax = Syntax(
    name: "stats", summary: "Show today's work, the streak, what is coming, and the most missed",
    details: "With --deck, it also shows the mastery of each lesson that you have begun.",
    options: Option.selection + [.json])

  static func run(_ call: Call) throws {
    let filter = try call.filter
    let library = try call.openLibrary()
    let deck = try call.arguments[.deck].map { try library.deck(named: $0) }
    if deck == nil, try library.isEmptySelection(in: nil, filter) {
      // Across all decks this is no failure: scripts rely on the zeros.
      call.console.remark("\(LibraryError.emptySelectionInAllDecks)")
    }
    let statistics = try library.statistics(of: deck, filter)
    guard !call.arguments.has(.json) else {
      return try call.console.print(json(of: statistics).text)
    }
    let mastery = statistics.lessons.map {
      "\($0?.title ?? "No lesson"): \($1.seen) of \($1.terms) seen, \($1.learnt) learnt, \($1.mature) mature"
    }
    let sections = [
      overview(of: statistics.activity, forecast: statistics.forecast), section("Mastery", mastery),
      trouble(with: statistics.mostMissed),
    ]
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

  private static func trouble(with words: MostMissed) -> [String] {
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

  private static func json(of statistics: Statistics) -> JSON {
    let activity = statistics.activity
    let lessons = statistics.lessons.map { lesson, mastery -> JSON in
      [
        "lesson": JSON(lesson?.name), "terms": .integer(mastery.terms),
        "seen": .integer(mastery.seen), "learnt": .integer(mastery.learnt),
        "mature": .integer(mastery.mature),
      ]
    }
    let missed = statistics.mostMissed.missed.map { term, misses -> JSON in
      ["id": .string(term.id), "latin": .string(term.latin), "misses": .integer(misses)]
    }
    return [
      "today": json(of: activity[activity.today]), "streak": .integer(activity.streak),
      "last_30_days": json(of: activity.total(ofLastDays: 30)), "total": json(of: activity.total),
      "days_studied": .integer(activity.daysStudied),
      "due": .array(statistics.forecast.map(JSON.integer)), "lessons": .array(lessons),
      "most_missed": .array(missed),
    ]
  }

  private static func json(of tally: Tally) -> JSON {
    [
      "answers": .integer(tally.answers), "right": .integer(tally.passes),
      "new": .integer(tally.introductions),
      "retention": tally.trueRetention.map(JSON.number) ?? .null,
    ]
  }
}
