import Files
import Glibc

/// The process's own streams, with standard output buffered.
final class StandardConsole: Console {
  /// For a terminal that does not know its size, as on a serial line.
  private static let usualWidth = 80

  var willWait = {}
  private var pending: [UInt8] = []

  var isInteractive: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 }
  var outputWidth: Int? { Self.width(of: STDOUT_FILENO) }
  var errorWidth: Int? { Self.width(of: STDERR_FILENO) }

  func variable(_ name: String) -> String? {
    getenv(name).map { String(systemPath: $0) }.flatMap { $0.isEmpty ? nil : $0 }
  }

  func readLine() throws -> String? {
    try flush()
    var input = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
    if poll(&input, 1, 0) == 0 { willWait() }
    return Swift.readLine()
  }

  func write(_ bytes: [UInt8]) throws {
    pending += bytes
    if pending.count >= 1 << 16 { try flush() }
  }

  func writeError(_ bytes: [UInt8]) {
    // Output that cannot be written stays pending, and fails the last flush.
    if Self.send(pending, to: STDOUT_FILENO) { pending.removeAll() }
    _ = Self.send(bytes, to: STDERR_FILENO)
  }

  func flush() throws {
    defer { pending.removeAll(keepingCapacity: true) }
    guard Self.send(pending, to: STDOUT_FILENO) else {
      let reason = String(cString: strerror(errno)).lowercased()
      throw Failure("The output could not be written: \(reason).")
    }
  }

  private static func width(of descriptor: Int32) -> Int? {
    var size = winsize()
    guard ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0 else { return nil }
    return size.ws_col > 0 ? Int(size.ws_col) : usualWidth
  }

  private static func send(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { return false }
      rest = rest.dropFirst(max(0, count))
    }
    return true
  }
}
