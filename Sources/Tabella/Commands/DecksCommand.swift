import Library
import Study
import WordLists
import WordStore

/// `tabella decks`: the decks and their sizes.
enum DecksCommand: Command {
  static let syntax = Syntax(
    name: "decks", summary: "List the decks, each after its number of words", options: [.json])

  static func run(_ call: Call) throws {
    let decks = try call.openLibrary().store.decks()
    if call.arguments.has(.json) {
      let list = JSON.array(
        decks.map { ["name": .string($0.name), "terms": .integer($0.termCount)] })
      return try call.console.print(list.text)
    }
    let width = String(decks.map(\.termCount).max() ?? 0).count
    for deck in decks {
      let count = String(deck.termCount)
      try call.console.print("".padded(to: width - count.count) + "\(count)  \(deck.name)")
    }
  }
}

/// `tabella decks rename`.
enum RenameDeckCommand: Command {
  static let syntax = Syntax(
    name: "decks rename", summary: "Rename a deck",
    operands: [Operand(name: "OLD", values: .decks), Operand(name: "NEW")])

  static func run(_ call: Call) throws {
    let library = try call.openLibraryForChanges()
    let deck = try library.deck(named: call.arguments.operands[0])
    try library.rename(deck, to: call.arguments.operands[1])
    call.console.remark("Renamed “\(deck.name)” to “\(call.arguments.operands[1])”.")
  }
}

/// `tabella decks delete`.
enum DeleteDeckCommand: Command {
  static let syntax = Syntax(
    name: "decks delete", summary: "Delete a deck, after making a backup",
    details: "On a terminal it asks first. Its words keep their cards in other decks.",
    operands: [Operand(name: "DECK", values: .decks)])

  static func run(_ call: Call) throws {
    let library = try call.openLibrary()
    let deck = try library.deck(named: call.arguments.operands[0])
    let what = "“\(deck.name)” with its \(deck.termCount.of("word"))"
    guard try call.confirms("Delete \(what)?") else { throw Failure("Nothing was deleted.") }
    let backup = try library.delete(deck)
    call.console.remark(
      "Deleted \(what). `tabella undo` brings it back, and the store as it was is in \(backup.path)."
    )
  }
}
