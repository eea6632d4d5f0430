import ControllerKit
import Library
import Study
import WordStore

/// The lessons of a deck, under a row that opens the deck where it was left.
final class LessonListController: TableViewController {
  private let deck: Deck
  private let lessons: [LessonSummary]
  private var inHand: Lesson?
  private let library: Library
  private weak var delegate: (any DeckPickerDelegate)?

  init(deck: Deck, lessons: [LessonSummary], library: Library, delegate: (any DeckPickerDelegate)?)
  {
    self.deck = deck
    self.lessons = lessons
    self.library = library
    self.delegate = delegate
    super.init()
    title = deck.name
    count(in: library.store) {
      try library.firstTermOfLessonInHand(in: deck.key)?.lesson
    } then: { [unowned self] in
      inHand = $0
    }
  }

  override func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
    1 + lessons.count
  }

  override func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath)
    -> TableViewCell
  {
    guard indexPath.row > 0 else { return TableViewCell(text: "Where you left off") }
    let lesson = lessons[indexPath.row - 1]
    return TableViewCell(
      text: StyledText(lesson.title),
      detail: (inHand != nil && lesson.lesson == inHand
        ? StyledText("you are here", style: .accent) + .dot : "")
        + StyledText(lesson.termCount.of("word"), style: .secondary))
  }

  override func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) throws {
    guard indexPath.row > 0 else {
      try delegate?.deckPicker(didChoose: deck, startingAt: nil)
      return
    }
    let start = lessons[..<(indexPath.row - 1)].reduce(0) { $0 + $1.termCount }
    try delegate?.deckPicker(
      didChoose: deck, startingAt: library.store.term(at: start, in: deck.key))
  }
}
