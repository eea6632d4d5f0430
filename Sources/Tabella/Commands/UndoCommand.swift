import Library
import WordStore

/// `tabella undo`: takes back the last change to the words.
enum UndoCommand: Command {
  static let syntax = Syntax(
    name: "undo", summary: "Take back the last import, edit, fix, reset, plan or deletion",
    details: """
      The answers that you have given since are kept. Each further undo goes one change further \
      back. On a terminal it asks first.
      """)

  static func run(_ call: Call) throws {
    let library = try call.openLibraryForChanges()
    guard let change = try library.store.lastChange() else {
      throw Failure("There is nothing to undo.")
    }
    let what = library.description(of: change)
    guard try call.confirms("Take back \(what)?") else { throw Failure("Nothing was taken back.") }
    try library.undo(change)
    call.console.remark("Took back \(what).")
  }
}
