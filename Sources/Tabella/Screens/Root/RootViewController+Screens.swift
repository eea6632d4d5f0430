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
        library: library
      ) { [unowned self] in try review($0) })
  }

  /// Asks how to drill `terms`, or without any which lessons.
  func setUpDrill(of deck: Deck, terms: [Term.Key]? = nil) throws {
    present(
      try DrillSetupController(
        deck: deck, lesson: term?.lesson, terms: terms, habit: drillHabit, library: library
      ) { [unowned self] session in
        drillHabit = .init(question: session.question, answering: session.answering)
        drill(session)
      })
  }

  /// Starts a drill in place of whatever is over the cards.
  func drill(_ session: DrillSession) {
    dismiss()
    present(DrillViewController(session: session))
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
    try setUpDrill(of: list.deck, terms: terms)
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
