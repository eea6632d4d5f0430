import Study
import WordStore

/// How study is going in a selection of words.
package struct Statistics {
  package let activity: Activity
  /// The cards due on each of the next 30 days, from today.
  package let forecast: [Int]
  /// The lessons that have been begun; none unless one deck is selected.
  package let lessons: [(lesson: Lesson?, mastery: Mastery)]
  package let mostMissed: MostMissed
}

extension Library {
  /// The statistics of a deck, or with nil of all.
  package func statistics(of deck: Deck?, _ filter: TermFilter) throws -> Statistics {
    try store.read {
      var within = filter
      within.lessons = nil
      let lessons = try (deck.map { try store.lessons(in: $0.key) } ?? [])
        .filter { filter.lessons?.includes($0.lesson) ?? true }
        .map { (lesson: $0.lesson, mastery: try store.mastery(of: $0, within)) }
      if let deck, filter != TermFilter(), lessons.allSatisfy({ $0.mastery.terms == 0 }) {
        _ = try selection(of: deck, filter)
      }
      return Statistics(
        activity: try activity(in: deck?.key, filter),
        forecast: try forecast(in: deck?.key, filter),
        lessons: lessons.filter { $0.mastery.seen > 0 },
        mostMissed: try mostMissed(in: deck?.key, filter))
    }
  }
}
