import SQLite

/// Why a store, or a copy of one, could not be opened, read or written.
package struct StoreError: Error, Equatable, CustomStringConvertible {
  package enum Cause: Equatable, Sendable {
    case missing, notAFile, notOurs, newer, damaged, damagedBackup, emptied, replaced
    case busy, inUse, beingRestored, diskFull, readOnly, isABackup
    /// A backup or an export was asked to overwrite the store itself.
    case isTheStore
    /// A failure in the system's own words.
    case system(String)
  }

  package let path: String
  package let cause: Cause

  package init(_ path: String, _ cause: Cause) {
    self.path = path
    self.cause = cause
  }

  init(_ path: String, _ error: SQLiteError) {
    let cause: Cause =
      switch error.kind {
      case .busy: .busy
      case .damaged: .damaged
      case .diskFull: .diskFull
      case .notADatabase: .notOurs
      case .readOnly: .readOnly
      case .inputOutput, .unopenable: .system(error.message)
      case .other: .system(error.description)
      }
    self.init(path, cause)
  }

  package var description: String {
    switch cause {
    case .missing:
      "There is no file \(path). Run `tabella restore` to see the backups."
    case .notAFile:
      "\(path) is a folder or a device. Name an ordinary file."
    case .damagedBackup:
      "\(path) is damaged, so nothing was restored. Run `tabella restore` to see other backups."
    case .notOurs:
      "\(path) is not a Tabella store, and was left as it is. Name another file."
    case .newer:
      "\(path) was written by a newer Tabella, and was left as it is. Upgrade to open it."
    case .damaged:
      "\(path) is damaged. Run `tabella restore` to see the backups that can replace it."
    case .emptied:
      "\(path) has been emptied. Run `tabella restore` to see the backups that can replace it, "
        + "or delete the file to start afresh."
    case .replaced:
      "\(path) was moved, deleted or replaced while it was open, so nothing more was saved. "
        + "Start Tabella again."
    case .isABackup:
      "\(path) is a backup, so nothing was saved. Restore it, or copy it elsewhere, to change it."
    case .busy:
      "Another program is writing to \(path), so nothing was saved. Try again when it is done."
    case .inUse:
      "Another Tabella has \(path) open. Quit it and try again."
    case .beingRestored:
      "\(path) is being restored. Try again when that is done."
    case .diskFull:
      "The disk is full, so nothing was saved to \(path). Free some space and try again."
    case .readOnly:
      "\(path) or its folder is read-only, so nothing was saved. Make it writable and try again."
    case .isTheStore:
      "\(path) is the store itself, or a part of it. Name another file."
    case .system(let reason):
      "\(path) could not be used: \(reason). Check the path, its permissions and the free space."
    }
  }
}
