import Library
import Study

/// `tabella reset`: starts words afresh.
enum ResetCommand: Command {
  static let syntax = Syntax(
    name: "reset", summary: "Start words afresh, and keep their answers",
    details: """
      Review brings the selected words in as new again. A word has one memory, so it starts \
      afresh in every deck that has it.
      """,
    options: Option.selection)

  static func run(_ call: Call) throws {
    guard Option.selection.contains(where: call.arguments.has) else {
      throw UsageError("Say which words to start afresh: give --deck, --lesson, --tag or --pos.")
    }
    let filter = try call.filter
    let library = try call.openLibraryForChanges()
    let count = try library.reset(call.oneDeck(in: library), filter)
    try call.console.print(
      count == 0 ? "None of those words was begun." : "Started \(count.of("word")) afresh.")
  }
}
