import Library

/// Hears which deck a list is to go into.
protocol ImportDeckDelegate: AnyObject {
  func importDeckController(didChoose name: String)
}

/// A sheet that asks for the deck to import into. It makes no deck: the import does.
final class ImportDeckController: FormController {
  private let name: TextRow
  private weak var delegate: (any ImportDeckDelegate)?

  init(name: String, deckNames: [String], delegate: any ImportDeckDelegate) {
    self.name = TextRow("Deck", text: name, hint: "A new name starts a new deck.")
    self.delegate = delegate
    super.init(title: "Import into", submitTitle: "choose")
    self.name.field.completion = { typed in
      deckNames.first { $0.lowercased().hasPrefix(typed.lowercased()) } ?? typed
    }
    rows = [self.name]
  }

  override func submit() throws {
    guard !name.text.allSatisfy(\.isWhitespace) else {
      throw LibraryError.blank(field: "deck's name")
    }
    delegate?.importDeckController(didChoose: name.text)
  }
}
