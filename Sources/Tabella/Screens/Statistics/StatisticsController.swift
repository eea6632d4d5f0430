import ControllerKit
import Library
import Study

/// How study is going, in four tabs. From any of them one key drills the words most missed.
final class StatisticsController: TabBarController {
  private let start: (DrillSession) -> Void
  private let library: Library
  private let deck: Deck
  private var missedTerms: [Term.Key] = []

  init(deck: Deck, library: Library, start: @escaping (DrillSession) -> Void) {
    self.library = library
    self.deck = deck
    self.start = start
    let mostMissed = MostMissedController()
    super.init(viewControllers: [
      ActivityController(library: library), ForecastController(deck: deck.key, library: library),
      MasteryController(deck: deck.key, library: library), mostMissed,
    ])
    title = "Statistics"
    count(in: library.store) {
      try library.mostMissed(in: deck.key)
    } then: { [unowned self] in
      missedTerms = $0.terms
      mostMissed.show($0)
    }
  }

  override func viewWillLayoutSubviews() {
    super.viewWillLayoutSubviews()
    // A streak is kept by studying any deck.
    subtitle = selectedViewController is ActivityController ? "All decks" : deck.name
  }

  override var keyCommands: [KeyCommand] {
    guard !missedTerms.isEmpty else { return super.keyCommands }
    let drill = KeyCommand(
      "d", title: "drill most missed", help: "Drill the words most missed", priority: .high
    ) {
      self.start(try DrillSession(of: self.missedTerms, in: self.library))
    }
    return super.keyCommands + [drill]
  }
}
