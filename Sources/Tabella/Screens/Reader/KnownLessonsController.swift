import ControllerKit
import Library
import Study
import WordStore

/// A sheet on which the user ticks the lessons whose words they already know.
final class KnownLessonsController: FormController {
  private let library: Library
  private let deck: ChoiceRow<Deck>
  private var lessons: TickListRow<LessonSummary>
  private let didMark: () throws -> Void

  init(deck: Deck, isFirstReading: Bool, library: Library, didMark: @escaping () throws -> Void)
    throws
  {
    self.library = library
    self.didMark = didMark
    let decks = try library.store.decks()
    self.deck = ChoiceRow("Deck", choices: decks, value: deck, title: \.name)
    self.deck.isHidden = decks.count == 1
    lessons = try Self.lessonRow(of: deck, in: library)
    super.init(title: "Words that you know", submitTitle: "mark")
    if isFirstReading {
      introduction = "No word counts as known yet. Tick any lessons that you have learnt."
    }
    rows = [self.deck, lessons]
    focus(lessons)
  }

  override func rowDidChange(_ row: FormRow) throws {
    guard row === deck else { return }
    lessons = try Self.lessonRow(of: deck.value, in: library)
    rows = [deck, lessons]
  }

  override func submit() throws {
    let ticked = lessons.tickedItems.map(\.lesson)
    if !ticked.isEmpty {
      let change = try library.setKnown(
        true, in: deck.value, TermFilter(lessons: LessonFilter(ticked)))
      showNotice(StyledText("Marked \(change.changed.of("word")) as known."))
      try didMark()
    }
    dismiss()
  }

  /// A lesson's number says little to someone who has not used the deck, so its first words show.
  private static func lessonRow(of deck: Deck, in library: Library) throws
    -> TickListRow<LessonSummary>
  {
    let lessons = try library.store.lessons(in: deck.key)
    var samples: [Lesson?: String] = [:]
    var start = 0
    for summary in lessons.prefix(200) {
      let terms = try (start..<start + min(3, summary.termCount)).compactMap {
        try library.store.term(at: $0, in: deck.key)
      }
      let more = summary.termCount > terms.count ? ["…"] : []
      samples[summary.lesson] = (terms.map { library.entry(of: $0.wording).headword } + more)
        .joined(separator: ", ")
      start += summary.termCount
    }
    return TickListRow(
      "Lessons", items: lessons, hint: "`space` ticks one, and `u` all up to here.",
      isTicked: { _ in false },
      describe: { summary in
        let title = lessons.count == 1 ? "The whole deck" : summary.title
        return (title + (samples[summary.lesson].map { ": \($0)" } ?? ""), "")
      })
  }
}
