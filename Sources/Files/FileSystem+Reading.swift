import Glibc

extension FileSystem {
  /// Why a file could not be read.
  package enum ReadingFailure: Error {
    case tooLarge
    /// In the system's own words.
    case unreadable(String)
  }

  /// Reads a whole file, or for `-` standard input, and refuses one beyond `limit` before holding it.
  package static func contents(of path: String, limit: Int) throws(ReadingFailure) -> [UInt8] {
    func failure() -> ReadingFailure { .unreadable(String(cString: strerror(errno))) }
    let descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.systemPath, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw failure() }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw failure() }
    guard status.st_size <= limit else { throw .tooLarge }

    var bytes: [UInt8] = []
    bytes.reserveCapacity(status.st_size)
    var chunk = [UInt8](repeating: 0, count: 1 << 16)
    while true {
      let count = read(descriptor, &chunk, chunk.count)
      if count == 0 { return bytes }
      guard count > 0 || errno == EINTR else { throw failure() }
      guard bytes.count + count <= limit else { throw .tooLarge }
      bytes += chunk.prefix(max(0, count))
    }
  }
}
