import ControllerKit
import Library
import WordStore

extension ViewController {
  /// The key that takes back the last change to the words, after saying which that is.
  func undoCommand(in library: Library, then reload: @escaping () throws -> Void) -> KeyCommand {
    KeyCommand("u", title: "undo", help: "Undo an import or edit", priority: .hidden) { [self] in
      guard let change = try library.store.lastChange() else {
        return showNotice(.hint("There is nothing to undo."))
      }
      let message =
        "Take back \(library.description(of: change))? Your answers since then are kept."
      confirm(message, title: "Undo", verb: "undo it") { [self] in
        try withActivity("Undoing") { try library.undo(change) }
        showNotice(StyledText("Took back \(change.name)", style: .secondary))
        try reload()
      }
    }
  }
}
