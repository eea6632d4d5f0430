import ControllerKit
import Library
import Study
import WordStore

extension VocabularyListController {
  /// The keys that act on the ticked words, or without any on the selected one.
  var wordCommands: [KeyCommand] {
    let add = KeyCommand("a", title: "add", help: "Add a word", priority: .hidden) {
      self.present(
        TermEditorController(
          addingTo: self.deck.key, lesson: try self.selectedTerm?.lesson, library: self.library,
          delegate: self))
    }
    let undo = undoCommand(in: library) { try self.finish() }
    guard rows.count > 0 || !ticked.isEmpty else { return [add, undo] }
    func command(
      _ keys: Key..., title: String, help: String, isProminent: Bool = false,
      action: @escaping ([Term]) throws -> Void
    ) -> KeyCommand {
      let priority: KeyCommand.Priority = ticked.isEmpty ? .hidden : isProminent ? .high : .low
      return KeyCommand(keys: keys, title: title, help: help, priority: priority) {
        let terms = try self.chosenTerms()
        if !terms.isEmpty { try action(terms) }
      }
    }
    let drilling = KeyCommand(
      "d", title: "drill", help: "Drill those ticked or shown",
      priority: ticked.isEmpty ? .low : .high, action: drill)
    return [
      command("e", title: "edit", help: "Edit", isProminent: true, action: edit),
      drilling,
      command("x", title: "suspend", help: "Suspend, or take up again", isProminent: true) {
        terms in
        try self.apply(BulkEdit(isSuspended: !terms.allSatisfy(\.isSuspended)), to: terms)
      },
      command("m", title: "move", help: "Move to a deck or lesson") { self.edit($0, for: .moving) },
      command("t", title: "tag", help: "Add or drop tags") { self.edit($0, for: .tagging) },
      command(.delete, .control("d"), title: "delete", help: "Delete", action: confirmDeleting),
      historyCommand(for: try self.selectedTerm, in: library, didChange: reload),
      add, undo,
    ]
  }

  /// Ticked terms come in lesson order, which a move then keeps.
  private func chosenTerms() throws -> [Term] {
    guard !ticked.isEmpty else { return [try selectedTerm].compactMap(\.self) }
    return try library.store.terms(ticked, in: deck.key)
  }

  private func edit(_ terms: [Term]) {
    guard terms.count == 1 else { return edit(terms, for: .moving) }
    present(TermEditorController(editing: terms[0], library: library, delegate: self))
  }

  private func edit(_ terms: [Term], for purpose: BulkEditController.Purpose) {
    present(BulkEditController(terms, for: purpose) { [unowned self] in try apply($0, to: terms) })
  }

  private func apply(_ edit: BulkEdit, to terms: [Term]) throws {
    let count = try library.apply(edit, to: terms).count
    let verb =
      edit != BulkEdit(isSuspended: edit.isSuspended)
      ? "Changed" : edit.isSuspended == true ? "Suspended" : "Resumed"
    if presentedViewController != nil { dismiss() }
    try finish(saying: count == 0 ? nil : "\(verb) \(count.of("word"))")
  }

  private func confirmDeleting(_ terms: [Term]) {
    confirm(
      "\(terms.shortDescription) will be deleted. You can undo that.", title: "Delete",
      verb: "delete"
    ) {
      [unowned self] in
      try library.delete(terms)
      try finish(saying: "Deleted \(terms.count.of("word"))")
    }
  }

  private func drill() throws {
    let terms =
      try ticked.isEmpty ? activeTermsShown() : chosenTerms().filter { !$0.isSuspended }.map(\.key)
    guard !terms.isEmpty else { return showNotice(.hint("Those words are all suspended.")) }
    try delegate?.vocabularyList(self, wantsDrillOf: terms)
  }

  private func activeTermsShown() throws -> [Term.Key] {
    let shown = Set(try rows.keys(of: deck.key, in: library.store))
    return try library.store.activeTerms(in: deck.key, TermFilter()).filter(shown.contains)
  }

  private func finish(saying notice: String? = nil) throws {
    if let notice { showNotice(.hint("\(notice) · `u` undoes that")) }
    ticked = []
    try reload()
  }
}

extension VocabularyListController: TermEditorDelegate {
  func termEditor(_ editor: TermEditorController, didSave term: Term.Key) throws {
    try finish()
  }

  func termEditor(_ editor: TermEditorController, didDelete term: Term) throws {
    try finish()
  }
}
