import ControllerKit
import Library
import Study

/// How study is going, in four tabs. From any of them one key drills the hard words.
final class StatisticsController: TabBarController {
  private let start: (DrillSession) -> Void
  private let library: Library
  private let deck: Deck
  private var hardTerms: [Term.Key] = []

  init(deck: Deck, library: Library, start: @escaping (DrillSession) -> Void) {
    self.library = library
    self.deck = deck
    self.start = start
    let hardWords = HardWordsController()
    super.init(viewControllers: [
      ActivityController(library: library), ForecastController(deck: deck.key, library: library),
      MasteryController(deck: deck.key, library: library), hardWords,
    ])
    title = "Statistics"
    count(in: library.store) {
      try library.hardWords(in: deck.key)
    } then: { [unowned self] in
      hardTerms = $0.terms
      hardWords.show($0)
    }
  }

  override func viewWillLayoutSubviews() {
    super.viewWillLayoutSubviews()
    // A streak is kept by studying any deck.
    subtitle = selectedViewController is ActivityController ? "All decks" : deck.name
  }

  override var keyCommands: [KeyCommand] {
    guard !hardTerms.isEmpty else { return super.keyCommands }
    let drill = KeyCommand("d", title: "drill hard words", priority: .high) {
      self.start(try DrillSession(of: self.hardTerms, in: self.library))
    }
    return super.keyCommands + [drill]
  }
}
