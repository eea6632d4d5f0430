import ControllerKit
import Library
import Study
import WordStore

extension RootViewController {
  var todayCommands: [KeyCommand] {
    guard let deck else { return [] }
    return [
      KeyCommand(.enter, title: "study", help: "Do today's work", priority: .required) {
        try self.doTodaysWork(from: deck)
      }
    ]
  }

  /// Counts the day's work once the card is up. With `followsLearner`, the cards then go to the
  /// lesson in hand if that is a new one.
  func updateOutlook(followsLearner: Bool) throws {
    outlook = try library.isNewcomer() ? .welcome : .unknown
    guard let deck, case .unknown = outlook else { return cancelIdleWork() }
    let shown = term?.key
    countWhenIdle(in: library.store) { [library] in
      (try Outlook(from: deck, in: library), try library.firstTermOfLessonInHand(in: deck.key))
    } then: { [unowned self] counted, first in
      outlook = counted
      // Once for each lesson. In between, the cards stay where they are left.
      guard let first, term?.key == shown, followed[deck.key] != first.key else { return }
      followed[deck.key] = first.key
      if followsLearner, term?.lesson != first.lesson { try show(first) }
    }
  }

  /// What is due in all decks, with new words from this one.
  private func doTodaysWork(from deck: Deck) throws {
    try library.beginLoneBundledDeck()
    if let backlog = try library.backlogToOffer() { return offerToCatchUp(backlog, from: deck) }
    let request = ReviewRequest(deck: deck.key, takesAllDecks: true)
    guard deck.termCount == 0 else { return try review(request) }
    present(try ReviewViewController(session: ReviewSession(request, in: library)))
  }
}
