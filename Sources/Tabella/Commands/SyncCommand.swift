import Library
import Sync

/// `tabella sync`: keeping several machines alike.
enum SyncCommand: Command {
  private static let off = Option(name: "off", help: "Forget the folder, and sync no more")

  static let syntax = Syntax(
    name: "sync", summary: "Keep your machines alike through a shared folder",
    details: """
      FOLDER is one that Syncthing, Dropbox or a USB stick carries between them. It is remembered, \
      and the full screen then syncs as it starts and ends. Keep the store itself out of it.
      """,
    operands: [Operand(name: "FOLDER", isOptional: true, values: .files)], options: [off])

  static func run(_ call: Call) throws {
    let folder = call.arguments.operands.first
    if folder == "" { throw UsageError("FOLDER needs the path of a folder.") }
    if call.arguments.has(off), folder != nil {
      throw UsageError("Give FOLDER or --off, not both.")
    }
    let library = try call.openLibraryForChanges()
    if call.arguments.has(off) {
      try library.forgetSyncFolder()
      return try call.console.print("Sync is off. The folder was left as it is.")
    }
    let report = try library.sync(with: folder)
    try call.console.print(report.summary)
    for warning in report.warnings { call.console.remark(warning) }
  }
}
