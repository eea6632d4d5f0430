import ControllerKit
import Library
import Study

/// Hears that a deck was started or renamed.
protocol DeckNameDelegate: AnyObject {
  func deckNameController(_ controller: DeckNameController, didName deck: Deck) throws
}

/// A sheet that asks for the name of a new deck, or a new name for an old one.
final class DeckNameController: FormController {
  private let deck: Deck?
  private let name: TextRow
  private let library: Library
  private weak var delegate: (any DeckNameDelegate)?

  init(renaming deck: Deck?, library: Library, delegate: any DeckNameDelegate) {
    self.deck = deck
    self.library = library
    self.delegate = delegate
    name = TextRow("Name", text: deck?.name ?? "")
    super.init(
      title: deck == nil ? "New deck" : "Rename deck",
      submitTitle: deck == nil ? "create" : "rename")
    rows = [name]
  }

  override func submit() throws {
    if let deck { try library.rename(deck, to: name.text) }
    try delegate?.deckNameController(
      self, didName: deck ?? library.findOrCreateDeck(named: name.text))
  }
}
