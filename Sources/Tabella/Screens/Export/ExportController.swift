import ControllerKit
import Library
import Study
import WordStore

/// The sheet that saves words for another program, or for someone else's Tabella.
final class ExportController: SaveController {
  private let deck: Deck
  private let format = ChoiceRow<ExportFormat>(
    "For", choices: [.json, .csv, .apkg, .quizlet], value: .json, title: \.destination)
  private let history = ToggleRow(
    "History", isOn: true,
    hint: "Leave it out for your pupils: they get the words alone, and plans.")
  private let takesAllDecks: ChoiceRow<Bool>
  private let selection: SelectionRows
  private let questions = TickListRow(
    "Cards", items: Question.printable, hint: "With none ticked, the cards that you have here.",
    isTicked: { _ in false }, describe: { ($0.title, "") })

  init(deck: Deck, library: Library) throws {
    self.deck = deck
    takesAllDecks = ChoiceRow("Words", choices: [false, true], value: false) {
      $0 ? "all decks" : "this deck"
    }
    selection = try SelectionRows(of: deck, in: library.store) { _ in true }
    try super.init(title: "Export", name: deck.name, fileExtension: "json", library: library)
    rows = [format, history, questions, takesAllDecks] + selection.rows + placeRows
    try update()
  }

  override func rowDidChange(_ row: FormRow) throws {
    selection.rowDidChange(row)
    try update()
  }

  override func contents() throws -> (bytes: [UInt8], summary: String) {
    var request = ExportRequest(format: format.value)
    if !takesAllDecks.value { (request.deck, request.filter) = (deck, try selection.filter()) }
    request.includesHistory = history.isOn
    request.questions = questions.tickedItems.isEmpty ? nil : questions.tickedItems
    let export = try library.export(request)
    return (export.bytes, export.termCount.of("word"))
  }

  private func update() throws {
    fileExtension = format.value.fileExtension
    format.hint = format.value.explanation
    history.isHidden = !format.value.holdsHistory
    questions.isHidden = format.value != .apkg
    for row in selection.rows { row.isHidden = takesAllDecks.value }
    guard takesAllDecks.value else { return showCount(of: selection) }
    cancelIdleWork()
    subtitle = try library.store.decks().reduce(0) { $0 + $1.termCount }.of("word")
  }
}

extension ExportFormat {
  fileprivate var destination: String {
    switch self {
    case .json: "Tabella"
    case .csv, .tsv: "Excel"
    case .apkg: "Anki"
    case .quizlet: "Quizlet"
    case .html: "paper"
    }
  }

  fileprivate var explanation: String {
    switch self {
    case .json: "JSON, which importing restores whole."
    case .csv, .tsv: "A table of the words, for any spreadsheet."
    case .apkg: "In Anki, tick “Import any learning progress”."
    case .quizlet: "Text to paste into Quizlet's import box."
    case .html: "A page to print from a browser."
    }
  }
}
