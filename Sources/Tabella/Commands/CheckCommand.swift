import Library
import Study
import WordStore

/// `tabella check`: whether the store is whole.
enum CheckCommand: Command {
  static let syntax = Syntax(
    name: "check", summary: "Check that the store is whole",
    details: """
      It also works out the cards afresh from your answers, which mends any impossible number in \
      them, and rebuilds the totals and indexes that are only kept for speed.
      """)

  static func run(_ call: Call) throws {
    let library = try call.openLibraryToInspect()
    let store = library.store
    let faults = try store.faults()
    guard faults.isEmpty else {
      for fault in faults { call.console.remark(fault) }
      throw StoreError(store.file.path, .damaged)
    }
    let impossible = try store.impossibleScheduleCount()
    if impossible > 0 { call.console.remark("Found \(impossible.of("impossible schedule")).") }
    if !store.isReadOnly || impossible > 0 { try library.rebuildCaches() }
    if impossible > 0 { call.console.remark("The cards were worked out afresh from your answers.") }
    let decks = try store.decks()
    let words = decks.map(\.termCount).reduce(0, +)
    try call.console.print(
      "\(store.file.path) is whole: \(words.of("word")) in \(decks.count.of("deck")).")
  }
}
