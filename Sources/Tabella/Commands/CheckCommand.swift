import Library
import WordStore

/// `tabella check`: whether the store is whole.
enum CheckCommand: Command {
  static let syntax = Syntax(
    name: "check", summary: "Check that the store is whole",
    details: "It also rebuilds the totals and indexes that are only kept for speed.")

  static func run(_ call: Call) throws {
    let store = try call.openLibraryToInspect().store
    let faults = try store.faults()
    guard faults.isEmpty else {
      for fault in faults { call.console.remark(fault) }
      throw StoreError(store.file.path, .damaged)
    }
    if !store.isReadOnly { try store.rebuildCaches() }
    let decks = try store.decks()
    let words = decks.map(\.termCount).reduce(0, +)
    try call.console.print(
      "\(store.file.path) is whole: \(words.of("word")) in \(decks.count.of("deck")).")
  }
}
