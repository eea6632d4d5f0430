import Latin
import Study

/// Something that the user asked for and the library cannot do.
package enum LibraryError: Error, Equatable, CustomStringConvertible {
  case noDecks
  case unknownDeck(String, decks: [String])
  case deckExists(String)
  case deckIsGone
  case blank(field: String)
  case emptySelection(deck: String, lessons: [String]? = nil)
  case emptySelectionInAllDecks
  case nothingToAsk(Question)
  case unknownLesson(String, deck: String, lessons: [String])
  case unknownPlan(String, deck: String, plans: [String])
  case planExists(String)
  case unreadableDay(String)
  case dayHasPassed(StudyDay)
  case reviewedElsewhere
  case changedElsewhere
  case allSuspended(deck: String)
  case emptyDeck(String)

  package var description: String {
    switch self {
    case .noDecks:
      "There are no decks. Make one with `tabella import FILE`."
    case .unknownDeck(let name, let decks):
      if let likely = EditDistance.suggestion(for: name, among: decks) {
        "There is no deck “\(name)”. Did you mean “\(likely)”?"
      } else {
        "There is no deck “\(name)”. " + Self.listing("decks", decks)
      }
    case .deckExists(let name):
      "There is already a deck “\(name)”. Choose another name."
    case .deckIsGone:
      "Nothing was added: a sync or another Tabella has deleted this deck."
    case .blank(let field):
      "The \(field) cannot be empty."
    case .emptySelection(let deck, let lessons):
      "No word of “\(deck)” fits that selection."
        + (lessons.map { " " + Self.listing("lessons", $0) } ?? "")
    case .nothingToAsk(.parts):
      "None of those words has principal parts to ask for. Ask for the meaning or the Latin."
    case .nothingToAsk(.sentence):
      "None of those words has an example. Ask for something else, or choose commoner words."
    case .nothingToAsk(.translate):
      "None of those words is a verb with an English meaning and a form that you have met. "
        + "Subjunctives and participles are not translated."
    case .nothingToAsk:
      "None of those words has a form that you have met. Choose other words, or more forms."
    case .unknownLesson(let name, let deck, let lessons):
      "“\(deck)” has no lesson \(name). " + Self.listing("lessons", lessons)
    case .unknownPlan(let name, let deck, let plans):
      "“\(deck)” has no plan “\(name)”. " + Self.listing("named plans", plans)
    case .planExists(""):
      "There is already a plan without a name. Give this one a name."
    case .planExists(let name):
      "There is already a plan “\(name)”. Choose another name."
    case .unreadableDay(let text):
      "“\(text)” is not a day. Write one such as friday, next friday, feb 5 or 2027-01-08."
    case .reviewedElsewhere:
      "That answer cannot be taken back: another Tabella has reviewed its card since."
    case .changedElsewhere:
      "Nothing was taken back: another Tabella has made a change since. Try again."
    case .allSuspended(let deck):
      "Every word of “\(deck)” that fits is suspended. Press x on a card to take it up again."
    case .emptyDeck(let deck):
      "“\(deck)” has no words. Import some with `tabella import FILE`, or press a on the cards."
    case .emptySelectionInAllDecks:
      "No word of any deck fits that selection. Add --deck to see a deck's lessons."
    case .dayHasPassed(let day):
      "\(day) has passed. Choose today or a later day."
    }
  }

  /// Of a list that would take more than a few lines, both ends show how its names run.
  private static let (mostListed, firstListed, lastListed) = (30, 12, 3)

  private static func listing(_ kind: String, _ names: [String]) -> String {
    guard !names.isEmpty else { return "There are no \(kind)." }
    let shown =
      names.count > mostListed
      ? names.prefix(firstListed) + ["…"] + names.suffix(lastListed) : names[...]
    return "The \(kind) are: \(shown.joined(separator: ", "))."
  }
}
