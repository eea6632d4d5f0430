import ControllerKit

/// The headings of the cards screen's commands.
extension KeyCommand.Group {
  static let study = Self("Study", rank: 1)
  static let words = Self("Words", rank: 2)
  static let decks = Self("Decks and files", rank: 3)
  static let program = Self("Tabella", rank: 4)
}

extension KeyCommand {
  /// Nil for a command without a key.
  var keyNames: String? { keys.isEmpty ? nil : keys.map(\.name).joined(separator: " ") }
}
