import ControllerKit
import Library
import Sync

extension RootViewController {
  var syncCommands: [KeyCommand] {
    [
      KeyCommand(title: "sync", help: "Sync with your other machines") {
        guard try self.library.syncFolder() != nil else { return try self.askForSyncFolder() }
        try self.announce(self.withActivity("Syncing") { try self.library.sync() })
      },
      KeyCommand(
        title: "shared folder", help: "Choose the folder for sync", action: askForSyncFolder),
    ]
  }

  private func askForSyncFolder() throws {
    let row = TextRow.folder(try library.syncFolder() ?? "")
    row.field.placeholder = "~/Sync/latin"
    row.hint = "`tab` completes the path. With none, sync is off."
    let sheet = PromptController(title: "Sync", submitTitle: "sync", row: row, take: startSyncing)
    sheet.introduction = """
      Name a folder that Syncthing, Dropbox or a USB stick carries between your machines. Tabella \
      then syncs as it starts and ends.
      """
    present(sheet)
  }

  private func startSyncing(with folder: String) throws {
    guard !folder.isEmpty else {
      try library.forgetSyncFolder()
      dismiss()
      return showNotice(.hint("Sync is off."))
    }
    let report = try withActivity("Syncing") {
      try library.sync(with: PathCompletion.expanded(folder))
    }
    dismiss()
    try announce(report)
  }

  private func announce(_ report: SyncReport) throws {
    try reload()
    guard !report.warnings.isEmpty else { return showNotice(.hint(report.notice)) }
    let text = ([report.summary] + report.warnings).joined(separator: "\n\n")
    present(AlertController(title: "Synced in part", message: StyledText(text)))
  }
}
