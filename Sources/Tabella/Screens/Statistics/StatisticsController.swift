import ControllerKit
import Library
import Study

/// Starts the drill that the statistics ask for.
protocol StatisticsDelegate: AnyObject {
  func statistics(_ controller: StatisticsController, didStart session: DrillSession)
}

/// How study is going, in four tabs. From any of them one key drills the hard words.
final class StatisticsController: TabBarController {
  private weak var delegate: (any StatisticsDelegate)?
  private let library: Library
  private let deck: Deck
  private let hardWords: HardWords

  init(deck: Deck, library: Library, delegate: any StatisticsDelegate) throws {
    self.library = library
    self.deck = deck
    self.delegate = delegate
    hardWords = try library.hardWords(in: deck.key)
    super.init(viewControllers: [
      ActivityController(library: library), ForecastController(deck: deck.key, library: library),
      MasteryController(deck: deck.key, library: library), HardWordsController(hardWords),
    ])
    title = "Statistics"
  }

  override func viewWillLayoutSubviews() {
    super.viewWillLayoutSubviews()
    // A streak is kept by studying any deck.
    subtitle = selectedViewController is ActivityController ? "All decks" : deck.name
  }

  override var keyCommands: [KeyCommand] {
    guard !hardWords.terms.isEmpty else { return super.keyCommands }
    let drill = KeyCommand("d", title: "drill hard words", priority: .high) {
      let session = try DrillSession(of: self.hardWords.terms, in: self.library)
      self.delegate?.statistics(self, didStart: session)
    }
    return super.keyCommands + [drill]
  }
}
