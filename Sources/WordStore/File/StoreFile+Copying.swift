import Files
import FoundationEssentials
import Glibc
import SQLite

extension StoreFile {
  /// Writes a consistent copy, in one file, while other programs go on working.
  ///
  /// Only a store or an empty file is replaced, and it stays until the copy is whole. A damaged
  /// store is not copied, or it would in time take the place of every sound backup.
  package func copy(to destination: StoreFile) throws {
    guard !includes(destination) else { throw StoreError(destination.path, .isTheStore) }
    try destination.checkKind()
    try destination.refuseIfForeign(newest: Schema.migrations.count)
    let lock = destination.lock.exists ? try StoreLock(excludingOthersFrom: destination) : nil
    defer { withExtendedLifetime(lock) {} }
    let source = try connectForCopying()
    guard try source.isSoundAtAGlance() else { throw StoreError(path, .damaged) }
    try destination.replace(byCopyOf: source, permissions: permissions)
  }

  /// Replaces this store, whole or damaged, by a copy of `backup`.
  ///
  /// - Returns: Where the replaced file is kept, if there was one.
  package func restore(from backup: StoreFile, at time: Date) throws -> StoreFile? {
    guard !includes(backup) else { throw StoreError(backup.path, .isTheStore) }
    let source = try backup.connectToSoundBackup()
    try checkKind()
    try makeFolder()
    let lock = try StoreLock(excludingOthersFrom: self)
    defer { withExtendedLifetime(lock) {} }
    var kept: StoreFile?
    try replace(byCopyOf: source, permissions: permissions ?? backup.permissions) {
      if exists { kept = try Backups(of: self).keepReplacedStore(at: time) }
    }
    return kept
  }

  /// Copies the file byte for byte with its log, which works however damaged they are.
  func copyBytes(to destination: StoreFile) throws {
    // Closing the last connection folds the log into a sound store; a damaged one keeps its log.
    _ = try? connect(.readWrite)
    for (source, copy) in [(log, destination.log), (target, destination)] where source.exists {
      try copy.replace { draft in
        try draft.create(permissions: source.permissions, blaming: copy)
        try source.send(to: draft, blaming: copy)
      }
    }
  }

  private func send(to other: StoreFile, blaming blamed: StoreFile) throws {
    let from = open(path.systemPath, O_RDONLY | O_CLOEXEC)
    guard from >= 0 else { throw systemError() }
    defer { close(from) }
    let to = open(other.path.systemPath, O_WRONLY | O_CLOEXEC)
    guard to >= 0 else { throw blamed.systemError() }
    defer { close(to) }
    while case let count = sendfile(to, from, nil, Int(Int32.max)), count != 0 {
      guard count > 0 else { throw blamed.systemError() }
    }
  }

  private func connectToSoundBackup() throws -> Connection {
    guard exists else { throw StoreError(path, .missing) }
    try checkKind()
    do {
      let database = try connect(readingMode)
      guard try version(of: database) > 0 else { throw StoreError(path, .notOurs) }
      if try database.faults().isEmpty { return database }
    } catch let error as StoreError where error.cause == .damaged {
      // Damage can stop the check as well as be found by it.
    }
    throw StoreError(path, .damagedBackup)
  }

  private func connectForCopying() throws -> Connection {
    let source = try connect(isWritable ? .readWrite : readingMode)
    // Each page is read once, so a cache would only take memory.
    try source.executeScript("PRAGMA cache_size = 10")
    return source
  }

  /// Replaces this file by a copy of a database, running `prepare` once the copy is whole.
  private func replace(
    byCopyOf source: Connection, permissions: mode_t?, after prepare: () throws -> Void = {}
  ) throws {
    try replace { draft in
      try draft.create(permissions: permissions, blaming: self)
      try write(source, to: draft)
      try draft.flush()
      try prepare()
      // A log left beside the old file would be replayed into the new one.
      for file in sideFiles { try file.remove() }
    }
  }

  private func write(_ source: Connection, to draft: StoreFile) throws {
    let copy = try Connection(path: draft.path) { StoreError(path, $0) }
    try copy.executeScript("PRAGMA cache_size = 10; PRAGMA journal_mode = OFF")
    try source.copy(to: copy)
    try copy.executeScript("PRAGMA journal_mode = DELETE")
  }
}
