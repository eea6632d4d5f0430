import Library
import WordStore

/// `tabella backup`: a copy of the store, now.
enum BackupCommand: Command {
  static let syntax = Syntax(
    name: "backup", summary: "Copy the store to a file, and print its path",
    details: "Without FILE, the copy joins the rolling backups in the folder beside the store.",
    operands: [Operand(name: "FILE", isOptional: true, values: .files)])

  static func run(_ call: Call) throws {
    let library = try call.openLibrary()
    guard let path = call.arguments.operands.first else {
      return try call.console.print(
        Backups(of: library.store.file).make(.manual, at: library.now).path)
    }
    try library.store.file.copy(to: StoreFile(path: path))
    try call.console.print(path)
  }
}
