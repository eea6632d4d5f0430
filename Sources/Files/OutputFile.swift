import FoundationEssentials
import Glibc

/// A file that is replaced in one step, so that it is always either old or whole.
package struct OutputFile {
  package struct Failure: Error, Equatable, CustomStringConvertible {
    let path: String
    let code: Int32

    package var description: String {
      let remedy = code == ENOSPC || code == EDQUOT ? "Free some space" : "Choose another place"
      let reason = String(cString: strerror(code)).lowercased()
      return "Cannot write \(path): \(reason). \(remedy) and try again."
    }
  }

  private let path: String

  package init(path: String) {
    self.path = path
  }

  package var exists: Bool { Self.status(of: path) != nil }

  package func replace(with bytes: [UInt8]) throws(Failure) {
    let old = Self.status(of: path)
    if let old, old.st_mode & S_IFMT != S_IFREG {
      // A device or a pipe is written to, never replaced.
      let descriptor = try checked(open(path.systemPath, O_WRONLY | O_CLOEXEC))
      defer { close(descriptor) }
      return try write(bytes, to: descriptor)
    }
    if old != nil { try checked(access(path.systemPath, W_OK)) }

    // A symbolic link stays, and the file behind it is replaced.
    let target = FileSystem.resolved(path) ?? path
    let folder = target[...].dropLast(target.split(separator: "/").last?.count ?? 0)
    let draft = "\(folder).tabella-\(UUID().uuidString).part"
    try TemporaryFiles.using([draft]) { () throws(Failure) in
      let flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC
      let descriptor = try checked(open(draft.systemPath, flags, 0o666))
      defer { close(descriptor) }
      // Some file systems keep no permissions, which is no reason to fail.
      if let old { fchmod(descriptor, old.st_mode & 0o777) }
      try write(bytes, to: descriptor)
      try checked(fsync(descriptor))
      try checked(rename(draft.systemPath, target.systemPath))
    }
  }

  private func write(_ bytes: [UInt8], to descriptor: Int32) throws(Failure) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      if count < 0, errno == EINTR { continue }
      rest = rest.dropFirst(try checked(count))
    }
  }

  @discardableResult
  private func checked<Result: BinaryInteger>(_ result: Result) throws(Failure) -> Result {
    guard result >= 0 else { throw Failure(path: path, code: errno) }
    return result
  }

  private static func status(of path: String) -> stat? {
    var status = stat()
    return stat(path.systemPath, &status) == 0 ? status : nil
  }
}
