import Library
import WordStore

/// `tabella backup`: a copy of the store, now.
enum BackupCommand: Command {
  static let syntax = Syntax(
    name: "backup", summary: "Copy the store to a file, and print its path",
    details: """
      Without FILE, the copy joins the rolling backups in the folder beside the store. A FILE that \
      exists is replaced only if it is a store or empty.
      """,
    operands: [Operand(name: "FILE", isOptional: true, values: .files)])

  static func run(_ call: Call) throws {
    if let path = call.arguments.operands.first, ["", "-"].contains(path) {
      throw UsageError("A backup goes to a file. Name one, such as latin.sqlite.")
    }
    let library = try call.openLibraryToInspect()
    guard let path = call.arguments.operands.first else {
      return try call.console.print(
        Backups(of: library.store.file).make(.manual, at: library.now).path)
    }
    try library.store.file.copy(to: StoreFile(path: path))
    try call.console.print(path)
  }
}
