import ControllerKit
import Library
import Study
import WordStore

extension VocabularyListController {
  var listCommands: [KeyCommand] {
    // Enter is the obvious key, and the narrow toolbar has better uses.
    let moves = tableView.keyCommands.filter { $0.group == .moving }
    let isTyping = searchField.isFirstResponder
    let open = tableView.indexPathForSelectedRow.map { row in
      let isNew = rows.word(at: row) != nil
      return KeyCommand(
        .enter, title: isNew ? "add" : "open",
        help: isNew
          ? "Add the word to this deck"
          : ticked.isEmpty ? "Open the word's card" : "Tick or untick",
        priority: isTyping && ticked.isEmpty ? .high : .hidden
      ) { try self.tableView(self.tableView, didSelectRowAt: row) }
    }
    let own = isTyping ? searchCommands : choosingCommands + wordCommands.listed(under: .words)
    return [open].compactMap(\.self) + own + moves + [leavingCommand].compactMap(\.self)
  }

  var selectedTerm: Term? {
    get throws {
      try tableView.indexPathForSelectedRow.flatMap { try rows.term(at: $0, in: library.store) }
    }
  }

  private var searchCommands: [KeyCommand] {
    guard rows.count > 0 else { return [] }
    return [
      KeyCommand(.tab, title: "to list", help: "Tick or change what was found") {
        self.view.becomeFirstResponder()
      }
    ]
  }

  private var choosingCommands: [KeyCommand] {
    let priority: KeyCommand.Priority = ticked.isEmpty ? .high : .hidden
    return [
      KeyCommand("/", title: "find", help: "Search in Latin or meaning", priority: priority) {
        self.isSearching = true
        self.searchField.becomeFirstResponder()
      },
      KeyCommand(
        .space, title: "tick", help: "Tick or untick the word", priority: priority, action: tick),
      KeyCommand("*", .control("a"), title: "all", help: "Tick all, or none", priority: .hidden) {
        let shown = try self.rows.keys(of: self.deck.key, in: self.library.store)
        self.ticked = self.ticked.isSuperset(of: shown) ? [] : self.ticked.union(shown)
      },
      KeyCommand(
        "s", title: "sort", help: "Sort and filter", priority: ticked.isEmpty ? .normal : .hidden,
        action: arrange),
    ]
  }

  /// Esc ends the search, then drops the ticks, and only then leaves.
  private var leavingCommand: KeyCommand? {
    if case .searching = opening, ticked.isEmpty { return nil }
    if isSearching {
      return KeyCommand(
        .escape, title: "cancel", help: "End the search", priority: .high, action: endSearch)
    }
    guard !ticked.isEmpty else { return nil }
    return KeyCommand(.escape, title: "untick", help: "Untick all") { self.ticked = [] }
  }

  private func endSearch() throws {
    isSearching = false
    searchField.text = ""
    try updateSearch()
  }

  private func tick() throws {
    guard let term = try selectedTerm, term.deck == deck.key else { return }
    ticked.formSymmetricDifference([term.key])
    tableView.moveSelection(by: 1)
  }

  private func arrange() throws {
    present(
      try ArrangementController(arrangement, of: deck.key, in: library.store) { [unowned self] in
        arrangement = $0
        try endSearch()
        try reload()
        tableView.selectRow(at: IndexPath(row: 0))
      })
  }
}
