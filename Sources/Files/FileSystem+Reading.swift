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
    try contents(of: path) { _ in limit }
  }

  /// The same, with a limit that depends on how the file begins.
  package static func contents(of path: String, limitFor: ([UInt8]) -> Int) throws(ReadingFailure)
    -> [UInt8]
  {
    func failure() -> ReadingFailure { .unreadable(String(cString: strerror(errno))) }
    let descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.systemPath, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw failure() }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw failure() }

    var bytes: [UInt8] = []
    var chunk = [UInt8](repeating: 0, count: 1 << 16)
    while true {
      let count = read(descriptor, &chunk, chunk.count)
      if count == 0 { return bytes }
      guard count > 0 || errno == EINTR else { throw failure() }
      bytes += chunk.prefix(max(0, count))
      guard max(status.st_size, bytes.count) <= limitFor(bytes) else { throw .tooLarge }
      bytes.reserveCapacity(status.st_size)
    }
  }
}
