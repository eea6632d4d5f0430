import Files
import Glibc

/// Reads a whole file, or standard input, and refuses one beyond the limit before holding it.
package enum InputFile {
  /// The path `-` stands for standard input. Errors name the file as `name`.
  package static func bytes(at path: String, named name: String) throws(ListError) -> [UInt8] {
    func failure() -> ListError {
      ListError(.unreadable(String(cString: strerror(errno))), file: name)
    }
    let descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.systemPath, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw failure() }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw failure() }
    guard status.st_size <= Limits.fileBytes else { throw ListError(.fileTooLarge, file: name) }

    var bytes: [UInt8] = []
    bytes.reserveCapacity(status.st_size)
    var chunk = [UInt8](repeating: 0, count: 1 << 16)
    while true {
      let count = read(descriptor, &chunk, chunk.count)
      if count == 0 { return bytes }
      guard count > 0 || errno == EINTR else { throw failure() }
      guard bytes.count + count <= Limits.fileBytes else {
        throw ListError(.fileTooLarge, file: name)
      }
      bytes += chunk.prefix(max(0, count))
    }
  }
}
