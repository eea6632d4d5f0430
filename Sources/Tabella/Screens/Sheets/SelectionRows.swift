import ControllerKit
import Library
import Study
import WordStore

/// The rows of a sheet that choose among a deck's words: by tag, and by lesson.
struct SelectionRows {
  private let deck: Deck
  fileprivate let store: WordStore
  private let tag: ChoiceRow<String?>
  private let lessons: TickListRow<LessonSummary>
  /// Those that the deck has any use for.
  let rows: [FormRow]

  init(
    of deck: Deck, in store: WordStore, tag chosenTag: String? = nil, isTicked: (Lesson?) -> Bool
  ) throws {
    self.deck = deck
    self.store = store
    tag = .tag(among: try store.tags(in: deck.key), value: chosenTag)
    lessons = TickListRow(lessons: try store.lessons(in: deck.key), isTicked: isTicked)
    rows = [tag, lessons].filter { !$0.isHidden }
  }

  /// With every lesson ticked, it is the deck as a whole.
  func filter() throws -> TermFilter {
    try tickedTermCount == deck.termCount ? TermFilter(tag: tag.value) : filterNamingLessons()
  }

  /// Throws if no lesson is ticked.
  func filterNamingLessons() throws -> TermFilter {
    TermFilter(lessons: try lessons.requireLessons(), tag: tag.value)
  }

  func termCount() throws -> Int {
    guard let tag = tag.value else { return tickedTermCount }
    let filter = TermFilter(lessons: LessonFilter(lessons.tickedItems.map(\.lesson)), tag: tag)
    return try store.activeTerms(in: deck.key, filter).count
  }

  /// A tag is mostly wanted wherever it stands.
  func rowDidChange(_ row: FormRow) {
    if row === tag, tag.value != nil { lessons.tickAll() }
  }

  private var tickedTermCount: Int { lessons.tickedItems.reduce(0) { $0 + $1.termCount } }
}

extension FormController {
  /// Has the sheet's border say how many words the rows choose.
  func showCount(of selection: SelectionRows) {
    count(in: selection.store, selection.termCount) { [unowned self] in subtitle = $0.of("word") }
  }
}
