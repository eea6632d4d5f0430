import ControllerKit
import Library
import Study
import WordLists
import WordStore

/// The sheet that makes a page to print: a word list, a quiz, its key and cards.
final class PrintController: SaveController {
  private let deck: Deck
  private let sheets = TickListRow(
    "Sheets", items: Handout.Sheet.allCases,
    hint: "`space` ticks. Open the file in a browser to print it.",
    isTicked: Printing().sheets.contains, describe: { ($0.title, "") })
  private let questions = TickListRow(
    "Ask for", items: Question.printable, hint: "Several make a mixed quiz.",
    isTicked: { $0 == .meaning }, describe: { ($0.title, "") })
  private let count = ChoiceRow<Int?>(
    "Questions", choices: [nil, 5, 10, 15, 20, 25, 30, 40, 50], value: nil,
    hint: "Drawn at random, and afresh each time."
  ) { $0.map { "\($0)" } ?? "every word" }
  private let heading = TextRow("Title", placeholder: "deck and lesson", typesMacrons: true)
  private let selection: SelectionRows

  init(deck: Deck, lesson: Lesson?, library: Library) throws {
    self.deck = deck
    selection = try SelectionRows(of: deck, in: library.store) { $0 == lesson }
    try super.init(title: "Print", name: deck.name, fileExtension: "html", library: library)
    rows = [sheets, questions, count] + selection.rows + [heading] + placeRows
    update()
  }

  override func rowDidChange(_ row: FormRow) {
    selection.rowDidChange(row)
    update()
  }

  override func contents() throws -> (bytes: [UInt8], summary: String) {
    var request = ExportRequest(format: .html, deck: deck, filter: try selection.filter())
    request.printing.sheets = try sheets.requireTickedItems("sheet")
    request.printing.count = count.value
    request.printing.title = heading.text
    if request.printing.hasQuiz { request.questions = try questions.requireQuestions() }
    return (try library.export(request).bytes, "the page to print")
  }

  private func update() {
    var printing = Printing()
    printing.sheets = sheets.tickedItems
    (questions.isHidden, count.isHidden) = (!printing.hasQuiz, !printing.hasQuiz)
    showCount(of: selection)
  }
}

extension Handout.Sheet {
  fileprivate var title: String {
    switch self {
    case .list: "word list"
    case .quiz: "quiz"
    case .key: "its key"
    case .cards: "cards to cut out"
    }
  }
}
