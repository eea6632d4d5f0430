import ControllerKit
import Library
import Sync

extension RootViewController: SyncFolderDelegate {
  var syncCommands: [KeyCommand] {
    [
      KeyCommand(title: "sync", help: "Sync with your other machines") {
        guard try self.library.syncFolder() != nil else { return try self.askForSyncFolder() }
        self.showActivity("Syncing")
        self.showNotice(nil)
        try self.announce(self.library.sync())
      },
      KeyCommand(title: "shared folder", help: "Choose the folder for sync") {
        try self.askForSyncFolder()
      },
    ]
  }

  func syncFolderController(_ controller: SyncFolderController, didSync report: SyncReport?) throws
  {
    if let report { try announce(report) } else { showNotice(.hint("Sync is off")) }
  }

  private func askForSyncFolder() throws {
    present(try SyncFolderController(library: library, delegate: self))
  }

  private func announce(_ report: SyncReport) throws {
    try reload()
    guard !report.warnings.isEmpty else { return showNotice(.hint(report.notice)) }
    let text = ([report.summary] + report.warnings).joined(separator: "\n\n")
    present(AlertController(title: "Synced in part", message: StyledText(text)))
  }
}
