import FoundationEssentials
import Glibc
import SQLite

/// The place of a store, or of a copy of one, on the disk.
package struct StoreFile: Equatable, Sendable {
  /// How many milliseconds a program waits for another one's write.
  static let busyTimeout = 15_000
  private static let longestChainOfLinks = 40

  package let path: String

  package init(path: String) {
    // A relative path gets a folder, or SQLite would read ":memory:" and "file:…" as commands.
    self.path = path.contains("/") && !path.hasPrefix("file:") ? path : "./" + path
  }

  package var exists: Bool { access(path, F_OK) == 0 }

  /// The file behind any symbolic links, beside which its side files and backups stand.
  var target: StoreFile {
    var file = self
    for _ in 0..<Self.longestChainOfLinks {
      guard let link = try? FileManager.default.destinationOfSymbolicLink(atPath: file.path) else {
        break
      }
      file = StoreFile(path: link.hasPrefix("/") ? link : "\(file.folder)/\(link)")
    }
    return file
  }

  var folder: String {
    let folder = path[..<(path.lastIndex(of: "/") ?? path.startIndex)]
    return folder.isEmpty ? "/." : String(folder)
  }

  var isWritable: Bool { access(path, W_OK) == 0 && access(target.folder, W_OK) == 0 }
  var permissions: mode_t? { status.map { $0.st_mode & 0o777 } }
  var log: StoreFile { beside("-wal") }
  var lock: StoreFile { beside(".lock") }
  var sideFiles: [StoreFile] { [log, beside("-shm"), beside("-journal")] }

  /// Without a write-ahead log the file is whole by itself, and can be read leaving no trace.
  var readingMode: Connection.Mode { log.exists ? .readOnly : .immutable }

  /// Whether a file is this store, or one that it keeps beside it, under whatever name.
  package func includes(_ other: StoreFile) -> Bool {
    guard let theirs = other.status else { return false }
    return ([self, lock] + sideFiles).compactMap(\.status).contains {
      ($0.st_dev, $0.st_ino) == (theirs.st_dev, theirs.st_ino)
    }
  }

  /// What a folder holds, by name; nothing if it cannot be read.
  static func files(in folder: String) -> [StoreFile] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    return names.sorted().map { StoreFile(path: "\(folder)/\($0)") }
  }

  func beside(_ suffix: String) -> StoreFile { StoreFile(path: target.path + suffix) }

  /// Refuses a folder, a device or a pipe. A file that does not exist yet passes.
  func checkKind() throws {
    guard !path.hasSuffix("/"), status.map({ $0.st_mode & S_IFMT == S_IFREG }) ?? true else {
      throw StoreError(path, .notAFile)
    }
  }

  /// On a full disk SQLite cannot index its log, even to read. The file is then opened for reading
  /// only, so that it can still be copied or exported to another disk.
  func connect(_ mode: Connection.Mode) throws -> Connection {
    do {
      return try connect(mode, refusingWritesAs: .readOnly)
    } catch let error as StoreError where error.cause == .diskFull {
      guard exists, log.status?.st_size ?? 0 == 0 else { throw error }
      return try connect(.immutable, refusingWritesAs: .diskFull)
    }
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
    guard errno == ENOENT, folder != "." else { throw systemError() }
    try StoreFile(path: folder).makeFolder()
    if mkdir(folder, 0o755) != 0, errno != EEXIST { throw systemError() }
  }

  /// Makes an empty file that its owner can write.
  func create(permissions: mode_t?, blaming blamed: StoreFile) throws {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw blamed.systemError() }
    // Some file systems keep no permissions, which is no reason to fail.
    fchmod(descriptor, (permissions ?? 0) | 0o600)
    close(descriptor)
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

  private var status: stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }
}
