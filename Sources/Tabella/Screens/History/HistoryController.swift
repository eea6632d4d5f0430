import ControllerKit
import Library
import Study

/// A sheet on how a word has fared, with what can be done about one that will not stick.
final class HistoryController: ViewController {
  private let library: Library
  private let didChange: () throws -> Void
  private let textView = TextView()
  private var term: Term
  private var history: WordHistory

  init(term: Term, library: Library, didChange: @escaping () throws -> Void) throws {
    self.term = term
    self.library = library
    self.didChange = didChange
    history = try library.history(of: term)
    super.init()
    title = String(term.latin.onOneLine.prefix { $0 != "," })
    subtitle = "History"
    modalPresentationStyle = .formSheet
    typeset()
  }

  override func loadView() -> View { textView }

  override func preferredContentSize(fitting available: Size) -> Size {
    let width = min(Self.sheetWidth + 4, available.width)
    return Size(width: width, height: textView.height(forWidth: width))
  }

  override var keyCommands: [KeyCommand] {
    let note = KeyCommand(
      "n", title: "note", help: "Write a note of your own", priority: .high, action: askForNote)
    let questions = zip("123456789", history.cards).map { key, standing in
      let question = standing.card.question
      return KeyCommand(
        .character(key), title: "suspend",
        help: "\(standing.isSuspended ? "Ask again" : "Stop asking") for \(question.title)"
      ) {
        try self.library.setSuspended(question, of: self.term, !standing.isSuspended)
        try self.reload()
      }
    }
    return [note] + (term.isSuspended ? [] : questions)
  }

  private func askForNote() {
    let row = TextRow(
      "Note", hint: "A picture, a rhyme or a related word. It shows with the answer.",
      typesMacrons: true)
    row.multilineText = term.note ?? ""
    present(
      PromptController(title: "A note of your own", submitTitle: "save", row: row) {
        [unowned self] _ in
        var word = term.wording
        word.note = row.multilineText
        try library.edit(term, to: word)
        dismiss()
        try reload()
      })
  }

  private func reload() throws {
    term = try library.store.term(term.key) ?? term
    history = try library.history(of: term)
    typeset()
    try didChange()
  }

  private func typeset() {
    let text = HistoryText(term: term, history: history, library: library)
    textView.setLines(text.lines)
  }
}

extension ViewController {
  /// The key that shows a word's history. `didChange` follows a new note or a suspended question.
  func historyCommand(
    for term: @autoclosure @escaping () throws -> Term?, in library: Library,
    didChange: @escaping () throws -> Void
  ) -> KeyCommand {
    KeyCommand("H", title: "history", help: "Show the word's history", priority: .hidden) {
      guard let term = try term() else { return }
      self.present(try HistoryController(term: term, library: library, didChange: didChange))
    }
  }
}
