import Files
import Glibc

/// The place of a store, or of a copy of one, on the disk.
package struct StoreFile: Equatable, Sendable {
  private static let longestChainOfLinks = 40

  package let path: String

  package init(path: String) {
    // A relative path gets a folder, or SQLite would read ":memory:" and "file:…" as commands.
    self.path = path.contains("/") && !path.hasPrefix("file:") ? path : "./" + path
  }

  package var exists: Bool { access(path.systemPath, F_OK) == 0 }

  /// The file behind any symbolic links, beside which its side files and backups stand.
  var target: StoreFile {
    var file = self
    for _ in 0..<Self.longestChainOfLinks {
      guard let link = file.link else { break }
      file = StoreFile(path: link.hasPrefix("/") ? link : "\(file.folder)/\(link)")
    }
    return file
  }

  var folder: String {
    let folder = path[..<(path.lastIndex(of: "/") ?? path.startIndex)]
    return folder.isEmpty ? "/." : String(folder)
  }

  var isWritable: Bool {
    access(path.systemPath, W_OK) == 0 && access(target.folder.systemPath, W_OK) == 0
  }
  /// What a file keeps when it is renamed or overwritten, and no other file has.
  var identity: [UInt]? { status.map { [$0.st_dev, $0.st_ino] } }
  var permissions: mode_t? { status.map { $0.st_mode & 0o777 } }
  var size: Int? { status?.st_size }
  var log: StoreFile { beside("-wal") }
  var lock: StoreFile { beside(".lock") }
  var logIndex: StoreFile { beside("-shm") }
  var sideFiles: [StoreFile] { [log, logIndex, beside("-journal")] }

  /// Whether a file is this store, or one that it keeps beside it, under whatever name.
  package func includes(_ other: StoreFile) -> Bool {
    other.exists && ([self, lock] + sideFiles).contains { $0.identity == other.identity }
  }

  /// What a folder holds, by name; nothing if it cannot be read.
  static func files(in folder: String) -> [StoreFile] {
    FileSystem.names(in: folder).sorted().map { StoreFile(path: "\(folder)/\($0)") }
  }

  func beside(_ suffix: String) -> StoreFile { StoreFile(path: target.path + suffix) }

  /// Refuses a folder, a device or a pipe. A file that does not exist yet passes.
  func checkKind() throws {
    guard !path.hasSuffix("/"), status.map({ $0.st_mode & S_IFMT == S_IFREG }) ?? true else {
      throw StoreError(path, .notAFile)
    }
  }

  func makeFolder() throws {
    guard access(folder.systemPath, F_OK) != 0 else { return }
    guard errno == ENOENT, folder != "." else { throw systemError() }
    try StoreFile(path: folder).makeFolder()
    if mkdir(folder.systemPath, 0o700) != 0, errno != EEXIST { throw systemError() }
  }

  /// Makes an empty file that its owner can write.
  func create(permissions: mode_t?, blaming blamed: StoreFile) throws {
    let descriptor = open(path.systemPath, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw blamed.systemError() }
    // Some file systems keep no permissions, which is no reason to fail.
    fchmod(descriptor, (permissions ?? 0) | 0o600)
    close(descriptor)
  }

  func remove() throws {
    if unlink(path.systemPath) != 0, errno != ENOENT { throw systemError() }
  }

  /// Puts this file in another's place in one step, which outlasts a power cut.
  func move(over other: StoreFile) throws {
    guard rename(path.systemPath, other.path.systemPath) == 0 else { throw other.systemError() }
    try StoreFile(path: other.folder).flush()
  }

  /// Waits until the file is on the disk.
  func flush() throws {
    let descriptor = open(path.systemPath, O_RDONLY | O_CLOEXEC)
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

  private var link: String? {
    var text = [CChar](repeating: 0, count: Int(PATH_MAX) + 1)
    return readlink(path.systemPath, &text, Int(PATH_MAX)) > 0 ? String(systemPath: text) : nil
  }

  var status: stat? {
    var status = stat()
    return stat(path.systemPath, &status) == 0 ? status : nil
  }
}
