/// The standard streams and the environment: all that a command knows of its process.
protocol Console: AnyObject {
  /// Whether both standard input and standard output are a terminal.
  var isInteractive: Bool { get }
  /// Whether standard error is a terminal.
  var showsProgress: Bool { get }

  func variable(_ name: String) -> String?
  /// A line of standard input, or nil at its end. Output is flushed first.
  func readLine() throws -> String?
  /// Writes bytes to standard output as they are.
  func write(_ bytes: [UInt8]) throws
  /// Writes bytes to standard error as they are, after any output that is waiting.
  func writeError(_ bytes: [UInt8])
  func flush() throws
}

extension Console {
  /// Writes a result to standard output. Control characters are left out.
  func print(_ text: String = "", terminator: String = "\n") throws {
    try write(Self.printable(text) + terminator.utf8)
  }

  /// Writes a line to standard error. Control characters are left out.
  func remark(_ text: String) {
    writeError(Self.printable(text) + "\n".utf8)
  }

  private static func printable(_ text: String) -> [UInt8] {
    // In UTF-8 the C1 controls start with 0xC2.
    guard text.utf8.contains(where: { $0 < 0x20 || $0 == 0x7F || $0 == 0xC2 }) else {
      return Array(text.utf8)
    }
    let kept = text.unicodeScalars.filter {
      $0 == "\n" || $0 == "\t" || (0x20..<0x7F).contains($0.value) || $0.value >= 0xA0
    }
    return Array(String(kept).utf8)
  }
}
