import ControllerKit
import Library
import Study

/// A sheet that starts a word, its lesson or its deck afresh.
final class ResetController: FormController {
  private enum Extent {
    case word, lesson, deck
  }

  private let term: Term
  private let deck: Deck
  private let library: Library
  private let extent: ChoiceRow<Extent>
  private let didReset: () throws -> Void

  init(term: Term, in deck: Deck, library: Library, didReset: @escaping () throws -> Void) {
    self.term = term
    self.deck = deck
    self.library = library
    self.didReset = didReset
    extent = ChoiceRow(
      "Start", choices: term.lesson == nil ? [.word, .deck] : [.word, .lesson, .deck], value: .word,
      hint: "They come as new again, in every deck. Your answers are kept."
    ) {
      switch $0 {
      case .word: "this word"
      case .lesson: term.lesson?.title ?? ""
      case .deck: "the deck"
      }
    }
    super.init(title: "Start afresh", submitTitle: "reset")
    rows = [extent]
  }

  override func submit() throws {
    let count =
      switch extent.value {
      case .word: try library.reset([term.key])
      case .lesson: try library.reset(deck, TermFilter(lessons: .named([term.lesson?.name ?? ""])))
      case .deck: try library.reset(deck, TermFilter())
      }
    showNotice(.hint(count == 0 ? "None of it was begun." : "Started \(count.of("word")) afresh."))
    dismiss()
    try didReset()
  }
}
