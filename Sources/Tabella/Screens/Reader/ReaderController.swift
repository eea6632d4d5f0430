import ControllerKit
import Latin
import Library
import Passages
import Study
import WordStore

/// A text to read, with the gloss of one word beside it, under it or in a popover.
final class ReaderController: SplitViewController {
  private let reading: Reading
  private let library: Library
  private let passageView: PassageView
  private let pane: PassageController
  private var showsPopover = true
  /// The deck that words were last saved to.
  private var deckName: String
  private var deckWords: DeckWords

  /// Keeps the text, and opens it where it was left.
  init(reading: Reading, library: Library) throws {
    try reading.keepText()
    deckName = reading.text.kept.title
    deckWords = try DeckWords(of: library.findDeck(named: deckName), in: library)
    self.reading = reading
    self.library = library
    passageView = PassageView(reading: reading)
    pane = PassageController(view: passageView, reading: reading)
    let gloss = GlossController(reading: reading)
    super.init(primary: pane, secondary: gloss)
    title = reading.title
    gloss.subject = { [unowned self] in (passageView.cursor, isCollapsed) }
    gloss.deckHolding = { [unowned self] in deckWords.contains($0) ? deckName : nil }
    popoverSourceRect = { [unowned self] in
      showsPopover && !pane.isSearching ? passageView.cursorFrame : nil
    }
  }

  override func viewWillLayoutSubviews() {
    super.viewWillLayoutSubviews()
    let toLearn = view.bounds.width < 48 ? "" : " · \(reading.unknownWords.count) to learn"
    subtitle = "\(reading.coverage.percentKnown)% known" + toLearn
  }

  override func viewDidLoad() {
    // Nothing can be presented until the reader itself is on screen.
    performWhenIdle { [unowned self] in
      if try library.takeOfferToMarkKnown(for: reading) { try markLessons(isFirstReading: true) }
      if let problem = reading.dictionaryProblem { showNotice(.hint("\(problem)")) }
      return .finished
    }
  }

  override var keyCommands: [KeyCommand] {
    guard !pane.isSearching else { return [] }
    var commands = [
      KeyCommand("n", .tab, title: "next", help: "Next unknown word", priority: .high) {
        self.findUnknown(among: self.passageView.cursor + 1..<self.reading.passage.tokens.count)
      },
      KeyCommand("N", .backTab, title: "previous unknown word", priority: .hidden) {
        self.findUnknown(among: (0..<self.passageView.cursor).reversed())
      },
    ]
    commands += wordCommands
    commands += [
      KeyCommand("s", title: "save", help: "Choose words to learn", priority: .high) {
        try self.save()
      },
      KeyCommand("p", title: "print", help: "Make a handout to print", priority: .low) {
        self.present(try TextHandoutController(reading: self.reading, library: self.library))
      },
      KeyCommand("K", title: "lessons", help: "Mark whole lessons as known", priority: .low) {
        try self.markLessons(isFirstReading: false)
      },
    ]
    if isCollapsed {
      commands.append(
        KeyCommand(.enter, title: "gloss", help: "Show or hide the gloss", priority: .low) {
          self.showsPopover.toggle()
        })
    }
    return commands + [
      KeyCommand("q", title: "quit", priority: .low) { self.window?.application?.terminate() }
    ]
  }

  /// The keys that act on the word under the cursor.
  private var wordCommands: [KeyCommand] {
    let token = passageView.cursor
    guard let lemma = reading.parses.best(ofToken: token)?.lemma else { return [] }
    let status = reading.statuses[token]
    var commands: [KeyCommand] = []
    if status != .name, reading.canMark(lemma) {
      let help = "Mark the word as known, or unmark it"
      commands.append(
        KeyCommand(.space, title: status == .known ? "unmark" : "known", help: help) {
          try self.reading.setKnown(status != .known, lemma)
        })
    }
    let urgeToAdd: KeyCommand.Priority =
      deckWords.contains(lemma) ? .hidden : status == .unknown ? .high : .low
    commands.append(
      KeyCommand("a", title: "add", help: "Add this word to a deck", priority: urgeToAdd) {
        let saved = try self.reading.save(token: token, toDeckNamed: self.deckName)
        if let deck = saved.deck { try self.didSave(to: deck) }
        self.showNotice(StyledText(saved.summary(of: lemma)))
      })
    if reading.parses.all(ofToken: token).count > 1 {
      let isInDoubt = !reading.parses.alternatives(ofToken: token).isEmpty
      commands.append(
        KeyCommand(
          "c", title: "correct", help: "Choose another reading",
          priority: isInDoubt ? .normal : .low
        ) {
          self.present(ParseListController(token: token, of: self.reading))
        })
    }
    if lemma.entry.isInflected {
      commands.append(
        KeyCommand("f", title: "forms", help: "Show the word's forms", priority: .low) {
          self.present(FormsController.screen(for: lemma.entry))
        })
    }
    return commands
  }

  private func findUnknown(among tokens: some Sequence<Int>) {
    let found = tokens.first { [.unknown, .unrecognized].contains(reading.statuses[$0]) }
    guard let found else { return showNotice(.hint("No more unknown words that way.")) }
    passageView.jump(to: found)
  }

  private func save() throws {
    guard !reading.unknownWords.isEmpty else {
      return showNotice(.hint("There are no unknown words to save."))
    }
    present(
      try SaveWordsController(reading: reading, name: deckName, library: library) {
        [unowned self] in try didSave(to: $0)
      })
  }

  private func didSave(to deck: Deck) throws {
    (deckName, deckWords) = (deck.name, try DeckWords(of: deck, in: library))
  }

  private func markLessons(isFirstReading: Bool) throws {
    guard let deck = try library.currentDeck() else { throw LibraryError.noDecks }
    present(
      try KnownLessonsController(
        deck: deck, isFirstReading: isFirstReading, library: library, didMark: reading.refresh))
  }
}
