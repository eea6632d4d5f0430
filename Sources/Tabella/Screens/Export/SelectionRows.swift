import Library
import Study
import WordStore

/// The rows of a sheet that choose among a deck's words: by tag, and by lesson.
struct SelectionRows {
  private let deck: Deck
  private let store: WordStore
  private let tag: ChoiceRow<String?>
  private let lessons: TickListRow<LessonSummary>
  /// Those that the deck has any use for.
  let rows: [FormRow]

  init(of deck: Deck, in store: WordStore, isTicked: (Lesson?) -> Bool) throws {
    self.deck = deck
    self.store = store
    tag = .tag(among: try store.tags(in: deck.key))
    lessons = TickListRow(lessons: try store.lessons(in: deck.key), isTicked: isTicked)
    rows = [tag, lessons].filter { !$0.isHidden }
  }

  /// With every lesson ticked, it is the deck as a whole.
  func filter() throws -> TermFilter {
    let isWhole = lessons.tickedTermCount == deck.termCount
    return TermFilter(lessons: isWhole ? nil : try lessons.requireLessons(), tag: tag.value)
  }

  func termCount() throws -> Int {
    try lessons.termCount(tagged: tag.value, in: deck.key, of: store)
  }

  /// A tag is mostly wanted wherever it stands.
  func rowDidChange(_ row: FormRow) {
    if row === tag, tag.value != nil { lessons.tickAll() }
  }
}
