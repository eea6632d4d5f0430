import ControllerKit
import Library
import Study
import WordStore

extension RootViewController {
  /// Starts a review, or the first time asks how far the class has come.
  func review(_ request: ReviewRequest, answering: Answering? = nil) throws {
    guard let course = try library.store.course(of: request.deck) else {
      return try setUpReview(request, answering: answering)
    }
    let session = try ReviewSession(request, answering: answering ?? course.answering, in: library)
    present(try ReviewViewController(session: session))
  }

  func setUpReview(_ request: ReviewRequest, answering: Answering? = nil) throws {
    present(
      try ReviewSetupController(
        request: request, lesson: term?.lesson, answering: answering ?? .selfMarked,
        library: library, delegate: self))
  }

  func vocabulary(
    of deck: Deck, opening: VocabularyListController.Opening
  ) -> VocabularyListController {
    VocabularyListController(deck: deck, opening: opening, library: library, delegate: self)
  }

  /// The screen that was over the cards at the last quit, unless another deck is now wanted.
  func restoredScreen(_ identifier: String, state: RestorableState) throws -> ViewController? {
    guard let deck, deck.key == restoredDeck else { return nil }
    switch identifier {
    case DrillViewController.identifier:
      return try DrillViewController.restored(from: state, library: library)
    case ReviewViewController.identifier:
      return try ReviewViewController.restored(from: state, library: library)
    case VocabularyListController.identifier:
      return vocabulary(of: deck, opening: .atTop)
    default:
      return nil
    }
  }
}

extension RootViewController: VocabularyListDelegate {
  func vocabularyList(_ list: VocabularyListController, didChoose term: Term) throws {
    dismiss()
    try open(term.key)
  }

  func vocabularyList(_ list: VocabularyListController, wantsDrillOf terms: [Term.Key]) throws {
    present(
      try DrillSetupController(
        deck: list.deck, terms: terms, habit: drillHabit, library: library, delegate: self))
  }
}

extension RootViewController: DeckPickerDelegate {
  func deckPicker(didChoose deck: Deck, startingAt term: Term?) throws {
    dismiss()
    try term.map { try open($0.key) } ?? open(deck)
  }

  func deckPickerDidChangeDecks() throws {
    try reload()
  }
}

extension RootViewController: DrillSetupDelegate {
  func drillSetup(_ setup: DrillSetupController, didStart session: DrillSession) {
    drillHabit = DrillSetupController.Habit(
      question: session.question, answering: session.answering)
    dismiss()
    present(DrillViewController(session: session))
  }
}

extension RootViewController: ReviewSetupDelegate {
  func reviewSetup(_ setup: ReviewSetupController, didSetUp request: ReviewRequest) throws {
    dismiss()
    try review(request)
  }
}

extension RootViewController: PlanDelegate {
  func planDidChange(_ controller: PlanController) throws {
    try reload()
  }
}

extension RootViewController: SettingsDelegate {
  func settingsDidChange(_ controller: SettingsController) throws {
    try reload()
  }
}

extension RootViewController: StatisticsDelegate {
  func statistics(_ controller: StatisticsController, didStart session: DrillSession) {
    dismiss()
    present(DrillViewController(session: session))
  }
}
