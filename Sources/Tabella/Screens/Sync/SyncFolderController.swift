import ControllerKit
import Library
import Sync

/// Hears that a folder was chosen and synced with, or with no report that sync is off.
protocol SyncFolderDelegate: AnyObject {
  func syncFolderController(_ controller: SyncFolderController, didSync report: SyncReport?) throws
}

/// A sheet that asks which folder the user's machines share.
final class SyncFolderController: FormController {
  private let folder: TextRow
  private let library: Library
  private weak var delegate: (any SyncFolderDelegate)?

  init(library: Library, delegate: any SyncFolderDelegate) throws {
    self.library = library
    self.delegate = delegate
    folder = TextRow(
      "Folder", text: try library.syncFolder() ?? "", placeholder: "~/Sync/latin",
      hint: "Tab completes. Empty, sync is off.")
    folder.field.completion = { PathCompletion(of: $0).completed }
    super.init(title: "Sync", submitTitle: "sync")
    introduction = StyledText(
      "Name a folder that Syncthing, Dropbox or a USB stick carries between your machines. "
        + "Tabella then syncs as it starts and ends.")
    rows = [folder]
  }

  override func submit() throws {
    var report: SyncReport?
    if folder.text.isEmpty {
      try library.forgetSyncFolder()
    } else {
      showActivity("Syncing")
      showNotice(nil)
      report = try library.sync(with: PathCompletion.expanded(folder.text))
    }
    dismiss()
    try delegate?.syncFolderController(self, didSync: report)
  }
}
