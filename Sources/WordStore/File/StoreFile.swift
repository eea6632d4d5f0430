import FoundationEssentials
import Glibc
import SQLite

/// The place of a store, or of a copy of one, on the disk.
package struct StoreFile: Equatable, Sendable {
  /// How many milliseconds a program waits for another one's write.
  static let busyTimeout = 15_000

  package let path: String

  package init(path: String) {
    // A relative path gets a folder, or SQLite would read ":memory:" and "file:…" as commands.
    self.path = path.contains("/") && !path.hasPrefix("file:") ? path : "./" + path
  }

  package var exists: Bool { access(path, F_OK) == 0 }

  var folder: String { URL(filePath: path).deletingLastPathComponent().path }
  var isWritable: Bool { access(path, W_OK) == 0 && access(folder, W_OK) == 0 }
  var log: StoreFile { StoreFile(path: path + "-wal") }
  var sideFiles: [StoreFile] { ["-wal", "-shm", "-journal"].map { StoreFile(path: path + $0) } }

  /// Without a write-ahead log the file is whole by itself, and can be read leaving no trace.
  var readingMode: Connection.Mode { log.exists ? .readOnly : .immutable }

  /// The path with its links followed, which is the same however the file was named.
  var resolvedPath: String { URL(filePath: path).resolvingSymlinksInPath().path }

  func connect(_ mode: Connection.Mode) throws -> Connection {
    let connection = try Connection(path: path, mode: mode) { [path] in StoreError(path, $0) }
    try connection.executeScript("PRAGMA busy_timeout = \(Self.busyTimeout)")
    return connection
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

  func makeFolder() throws {
    guard access(folder, F_OK) != 0 else { return }
    try StoreFile(path: folder).makeFolder()
    if mkdir(folder, 0o755) != 0, errno != EEXIST { throw systemError() }
  }

  func remove() throws {
    if unlink(path) != 0, errno != ENOENT { throw systemError() }
  }

  /// Puts this file in another's place in one step, which outlasts a power cut.
  func move(over other: StoreFile) throws {
    guard rename(path, other.path) == 0 else { throw other.systemError() }
    try StoreFile(path: other.folder).flush()
  }

  /// Waits until the file is on the disk.
  func flush() throws {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw systemError() }
    defer { close(descriptor) }
    if fsync(descriptor) != 0, errno != EINVAL { throw systemError() }
  }

  /// The error that the last system call left.
  func systemError() -> StoreError {
    switch errno {
    case ENOSPC, EDQUOT: StoreError(path, .diskFull)
    case EROFS, EACCES, EPERM: StoreError(path, .readOnly)
    case let code: StoreError(path, .system(String(cString: strerror(code)).lowercased()))
    }
  }
}
