import FoundationEssentials
import Glibc
import SQLite

extension StoreFile {
  /// Writes a consistent copy, in one file, while other programs go on working.
  ///
  /// Whatever stood at `destination` stays until the copy is whole.
  package func copy(to destination: StoreFile) throws {
    guard destination.resolvedPath != resolvedPath else {
      throw StoreError(destination.path, .isTheStore)
    }
    try destination.replace { draft in
      try writeCopy(to: draft, blaming: destination)
    }
  }

  /// Replaces this store, whole or damaged, by a copy of `backup`.
  ///
  /// - Returns: Where the replaced file is kept, if there was one.
  package func restore(from backup: StoreFile, at time: Date) throws -> StoreFile? {
    guard backup.resolvedPath != resolvedPath else { throw StoreError(backup.path, .isTheStore) }
    try backup.verify()
    try makeFolder()
    let lock = try StoreLock(excludingOthersFrom: self)
    defer { withExtendedLifetime(lock) {} }
    var kept: StoreFile?
    try StoreFile(path: resolvedPath).replace { draft in
      try backup.writeCopy(to: draft, blaming: self)
      if exists { kept = try Backups(of: self).keepReplacedStore(at: time) }
    }
    return kept
  }

  /// Copies the file byte for byte with its log, which works however damaged they are.
  func copyBytes(to destination: StoreFile) throws {
    // Closing the last connection folds the log into a sound store; a damaged one keeps its log.
    _ = try? connect(.readWrite).int("PRAGMA schema_version")
    for (source, target) in [(self, destination), (log, destination.log)] where source.exists {
      do {
        try FileManager.default.copyItem(atPath: source.resolvedPath, toPath: target.path)
      } catch {
        let failure = target.systemError()
        try target.remove()
        throw failure
      }
      try target.flush()
    }
  }

  private func verify() throws {
    guard exists else { throw StoreError(path, .missing) }
    let database = try connect(readingMode)
    guard try version(of: database) > 0 else { throw StoreError(path, .notOurs) }
    guard try database.faults().isEmpty else { throw StoreError(path, .damaged) }
  }

  private func writeCopy(to draft: StoreFile, blaming destination: StoreFile) throws {
    let source = try connect(isWritable ? .readWrite : readingMode)
    let copy = try Connection(path: draft.path) { StoreError(destination.path, $0) }
    // Each page is read and written once, so caches would only take memory.
    try source.executeScript("PRAGMA cache_size = 10")
    try copy.executeScript("PRAGMA cache_size = 10; PRAGMA journal_mode = OFF")
    try source.copy(to: copy)
    try copy.executeScript("PRAGMA journal_mode = DELETE")
  }

  private func replace(by write: (_ draft: StoreFile) throws -> Void) throws {
    let draft = StoreFile(path: "\(path).\(getpid()).part")
    do {
      try draft.remove()
      try write(draft)
      try draft.flush()
      // A log left beside the old file would be replayed into the new one.
      for file in sideFiles { try file.remove() }
      try draft.move(over: self)
    } catch {
      unlink(draft.path)
      throw error
    }
  }
}
