import Library
import WordStore

/// `tabella restore`: putting a backup in the store's place.
enum RestoreCommand: Command {
  static let syntax = Syntax(
    name: "restore", summary: "Replace the store by a backup",
    details: """
      The file that is replaced is kept among the backups, even if it is damaged. No other \
      Tabella may have the store open.
      """,
    operands: [Operand(name: "FILE", isOptional: true, values: .files)])

  static func run(_ call: Call) throws {
    let store = StoreFile(path: try call.storePath)
    guard let path = call.arguments.operands.first else {
      let backups = Backups(of: store).all.map { "\n  \($0.path)" }.joined()
      throw UsageError(
        "FILE is missing. "
          + (backups.isEmpty
            ? "This store has no backups yet." : "The backups, newest last:\(backups)"))
    }
    let kept = try store.restore(from: StoreFile(path: path), at: call.clock.now())
    call.console.remark("Restored \(store.path) from \(path).")
    if let kept { call.console.remark("The file that it replaced is now \(kept.path).") }
  }
}
