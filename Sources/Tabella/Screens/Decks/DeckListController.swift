import ControllerKit
import Library
import Study
import WordStore

/// Hears what the user did in the picker of decks and lessons.
protocol DeckPickerDelegate: AnyObject {
  /// Without a term, the deck opens where it was left.
  func deckPicker(didChoose deck: Deck, startingAt term: Term?) throws
  /// A deck was renamed or deleted.
  func deckPickerDidChangeDecks() throws
}

/// The decks, to open, start, rename or delete.
final class DeckListController: TableViewController {
  private let library: Library
  private weak var delegate: (any DeckPickerDelegate)?
  private var decks: [Deck] = []
  private var dueCounts: [Deck.Key: Int] = [:]

  /// A sheet that goes from the decks to their lessons.
  static func picker(library: Library, delegate: any DeckPickerDelegate) -> ViewController {
    let picker = NavigationController(
      rootViewController: DeckListController(library: library, delegate: delegate))
    picker.modalPresentationStyle = .formSheet
    return picker
  }

  private init(library: Library, delegate: any DeckPickerDelegate) {
    self.library = library
    self.delegate = delegate
    super.init()
    title = "Decks"
    tableView.emptyText = "There are no decks.\n" + .hint("Press `n` to start one.")
  }

  override func viewWillAppear() {
    reportingErrors { try reload(selecting: selectedDeck ?? library.currentDeck()) }
  }

  override var keyCommands: [KeyCommand] {
    let new = KeyCommand("n", title: "new", help: "Start an empty deck") {
      self.askForName(of: nil)
    }
    let undo = undoCommand(in: library) { try self.decksDidChange(selecting: nil) }
    guard let deck = selectedDeck else { return [new, undo] }
    return [
      KeyCommand(.right, title: "lessons", help: "Show the lessons", priority: .hidden) {
        try self.open(deck)
      },
      new,
      KeyCommand("r", title: "rename", help: "Rename the deck") { self.askForName(of: deck) },
      KeyCommand("x", .delete, title: "delete", help: "Delete the deck") {
        self.confirmDeleting(deck)
      },
      undo,
    ]
  }

  override func tableView(_ tableView: TableView, numberOfRowsInSection section: Int) -> Int {
    decks.count
  }

  override func tableView(_ tableView: TableView, cellForRowAt indexPath: IndexPath)
    -> TableViewCell
  {
    let deck = decks[indexPath.row]
    let due = dueCounts[deck.key] ?? 0
    return TableViewCell(
      text: StyledText(deck.name),
      detail: (due > 0 ? StyledText.figure(due, "due") + .dot : "")
        + StyledText(deck.termCount.of("word"), style: .secondary))
  }

  override func tableView(_ tableView: TableView, didSelectRowAt indexPath: IndexPath) throws {
    try open(decks[indexPath.row])
  }

  private var selectedDeck: Deck? { tableView.indexPathForSelectedRow.map { decks[$0.row] } }

  /// A deck that was never studied has cards only because it shares words with another.
  private func dueCount(in deck: Deck.Key) throws -> Int {
    try library.store.tallies(in: deck).isEmpty ? 0 : library.forecast(in: deck, days: 1)[0]
  }

  private func reload(selecting deck: Deck?) throws {
    decks = try library.store.decks()
    count(in: library.store) { [unowned self] in
      Dictionary(uniqueKeysWithValues: try decks.map { ($0.key, try dueCount(in: $0.key)) })
    } then: { [unowned self] in
      dueCounts = $0
    }
    tableView.reloadData()
    if let row = decks.firstIndex(where: { $0.key == deck?.key }) {
      tableView.selectRow(at: IndexPath(row: row))
    }
  }

  /// A deck with one lesson or none opens at once.
  private func open(_ deck: Deck) throws {
    let lessons = try library.store.lessons(in: deck.key)
    guard lessons.count > 1 else {
      try delegate?.deckPicker(didChoose: deck, startingAt: nil)
      return
    }
    navigationController?.pushViewController(
      LessonListController(deck: deck, lessons: lessons, library: library, delegate: delegate))
  }

  private func confirmDeleting(_ deck: Deck) {
    let message =
      "“\(deck.name)” will be deleted, with its \(deck.termCount.of("word")). You can undo that."
    confirm(message, title: "Delete this deck?", verb: "delete") { [unowned self] in
      try library.delete(deck)
      try decksDidChange(selecting: nil)
    }
  }

  /// Without a deck, the name starts a new one.
  private func askForName(of deck: Deck?) {
    present(
      PromptController(
        title: deck == nil ? "New deck" : "Rename deck",
        submitTitle: deck == nil ? "create" : "rename", row: TextRow("Name", text: deck?.name ?? "")
      ) { [unowned self] name in
        if let deck {
          try library.rename(deck, to: name)
        } else if let other = try library.findDeck(named: name) {
          throw LibraryError.deckExists(other.name)
        }
        let named = try deck ?? library.findOrCreateDeck(named: name)
        dismiss()
        try decksDidChange(selecting: named)
      })
  }

  private func decksDidChange(selecting deck: Deck?) throws {
    try reload(selecting: deck)
    try delegate?.deckPickerDidChangeDecks()
  }
}
