import Sync
import WordStore

extension Library {
  /// Sync was asked for before any folder was named.
  package struct NoSyncFolder: Error, CustomStringConvertible {
    package let description =
      "No folder is set for sync. Name one that your machines share: `tabella sync FOLDER`."
  }

  /// The folder that was last synced with.
  package func syncFolder() throws -> String? {
    try store.value(of: .syncFolder).flatMap { $0.isEmpty ? nil : $0 }
  }

  package func forgetSyncFolder() throws {
    try store.set(.syncFolder, to: "")
  }

  /// Syncs with a folder and remembers it, or without one with the folder that is remembered.
  package func sync(with path: String? = nil) throws -> SyncReport {
    guard let path = try path ?? syncFolder() else { throw NoSyncFolder() }
    let folder = try SharedFolder(path: path)
    let report = try folder.sync(store, now: clock.now) {
      if !store.isNew, !store.isReadOnly { try Backups(of: store.file).make(.firstSync, at: now) }
    }
    if try folder.path != syncFolder() { try store.set(.syncFolder, to: folder.path) }
    try reloadSettings()
    try replayIfSchedulingChanged()
    return report
  }

  /// Reads the settings again, which another program or machine may have changed.
  package func reloadSettings() throws {
    settings = Settings(stored: try store.changedSettings())
  }

  /// Where histories have met, cards depend on the settings, and all machines must use the same.
  private func replayIfSchedulingChanged() throws {
    func scheduling(_ settings: Settings) -> String {
      "\(settings.retention) \(settings.dayStarts) \(settings.parameters)"
    }
    let last = try store.value(of: .syncedScheduling) ?? scheduling(Settings(stored: [:]))
    guard last != scheduling(settings) else { return }
    try store.write {
      try store.replayAll()
      try store.set(.syncedScheduling, to: scheduling(settings))
    }
  }
}

extension WordStore.Property {
  fileprivate static let syncFolder = Self("sync.folder")
  fileprivate static let syncedScheduling = Self("sync.scheduling")
}
