import Files
import Glibc
import SQLite

extension StoreFile {
  /// How many milliseconds a program waits for another one's write.
  static let busyTimeout = 15_000

  /// How to read the file and leave no trace. Without a write-ahead log it is whole by itself.
  var readingMode: Connection.Mode {
    guard log.exists else { return .immutable }
    return logIndex.exists || access(target.folder.systemPath, W_OK) == 0 ? .readOnly : .unshared
  }

  /// On a full disk SQLite cannot index its log, even to read. The file is then opened for reading
  /// only, so that it can still be copied or exported to another disk.
  func connect(_ mode: Connection.Mode) throws -> Connection {
    do {
      return try connect(mode, refusingWritesAs: .readOnly)
    } catch let error as StoreError where error.cause == .diskFull && exists {
      return try connect(log.size ?? 0 == 0 ? .immutable : .unshared, refusingWritesAs: .diskFull)
    }
  }

  /// The format version of the store, or 0 for an empty file. Anything else is refused.
  func version(of database: Connection, newest: Int = Schema.migrations.count) throws -> Int {
    try database.read {
      let application = try database.int("PRAGMA application_id")
      let version = try database.int("PRAGMA user_version")
      if application == 0, version == 0, try database.int("PRAGMA schema_version") == 0 { return 0 }
      guard application == Schema.applicationID, version > 0 else {
        throw StoreError(path, .notOurs)
      }
      guard version <= newest else { throw StoreError(path, .newer) }
      return version
    }
  }

  /// Refuses a file that holds anything but a store, without leaving a lock or a log beside it.
  func refuseIfForeign(newest: Int = .max) throws {
    guard size ?? 0 > 0 else { return }
    let version = try version(of: connect(readingMode), newest: newest)
    // SQLite takes a file of one byte for an empty database.
    if version == 0, size == 1 { throw StoreError(path, .notOurs) }
  }

  private func connect(_ mode: Connection.Mode, refusingWritesAs cause: StoreError.Cause) throws
    -> Connection
  {
    let connection = try Connection(path: path, mode: mode) { [path] error in
      error.kind == .readOnly ? StoreError(path, cause) : StoreError(path, error)
    }
    // The first read is the one that needs the log's index.
    try connection.executeScript("PRAGMA busy_timeout = \(Self.busyTimeout); PRAGMA schema_version")
    return connection
  }
}
