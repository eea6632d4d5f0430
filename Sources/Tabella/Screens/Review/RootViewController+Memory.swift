import ControllerKit
import Library
import Study

extension RootViewController {
  /// The commands that change what review will bring.
  var memoryCommands: [KeyCommand] {
    guard let deck, let term else { return [] }
    return [
      KeyCommand(title: "catch up", help: "Catch up over some days") {
        let backlog = try self.library.backlog()
        guard backlog.cards > 0 else { return self.showNotice(.hint("Nothing is overdue.")) }
        self.offerToCatchUp(backlog, from: deck)
      },
      KeyCommand(title: "reset", help: "Start words afresh") {
        self.present(
          ResetController(term: term, in: deck, library: self.library, didReset: self.reload))
      },
    ]
  }

  /// Goes on to the review of today's portion, with new words from `deck` once it is over.
  func offerToCatchUp(_ backlog: Backlog, from deck: Deck) {
    present(
      CatchUpController(backlog: backlog, library: library) { [unowned self] in
        try review(ReviewRequest(deck: deck.key, takesAllDecks: true))
      })
  }
}
