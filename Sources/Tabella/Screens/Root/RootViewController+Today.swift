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

  /// Counting can wait until the card is up, and a key need not wait for it.
  func updateOutlook() throws {
    outlook = try library.isNewcomer() ? .welcome : .unknown
    guard let deck, case .unknown = outlook else { return cancelIdleWork() }
    let shown = term?.key
    performWhenIdle { [unowned self] in
      if term?.key == shown { try followLearner(in: deck) }
      guard let agenda = try library.agenda(), deck.termCount + agenda.workload.total > 0
      else { return .finished }
      outlook = .today(
        agenda, heldBack: try library.lessonHeldBack(from: agenda.request),
        hasStudied: try library.hasStudiedToday())
      return .finished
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

  /// Once for each lesson that the learner comes to. In between, the cards stay where they are left.
  private func followLearner(in deck: Deck) throws {
    guard let first = try library.firstTermOfLessonInHand(in: deck.key),
      followed[deck.key] != first.key
    else { return }
    followed[deck.key] = first.key
    if term?.lesson != first.lesson { try show(first) }
  }
}
