import ControllerKit
import Study

extension RootViewController: TermEditorDelegate {
  /// The keys that add a word to the deck, edit the one in view, and undo.
  var editingCommands: [KeyCommand] {
    let undo = undoCommand(in: library, then: reload)
    guard let deck else { return [undo] }
    let add = KeyCommand(
      "a", title: "add", help: "Add a word", priority: term == nil ? .high : .hidden
    ) {
      self.present(
        TermEditorController(
          addingTo: deck.key, lesson: self.term?.lesson, library: self.library, delegate: self))
    }
    guard let term else { return [add, undo] }
    let edit = KeyCommand("e", title: "edit", help: "Edit or delete this word", priority: .hidden) {
      self.present(TermEditorController(editing: term, library: self.library, delegate: self))
    }
    return [add, edit, undo]
  }

  func termEditor(_ editor: TermEditorController, didSave term: Term.Key) throws {
    try open(term)
  }

  func termEditor(_ editor: TermEditorController, didDelete term: Term) throws {
    try reload()
  }
}
