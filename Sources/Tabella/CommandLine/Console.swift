import Files

/// The standard streams and the environment: all that a command knows of its process.
protocol Console: AnyObject {
  /// Whether both standard input and standard output are a terminal.
  var isInteractive: Bool { get }
  /// The columns of standard output's window; nil unless it is a terminal.
  var outputWidth: Int? { get }
  /// The columns of standard error's window; nil unless it is a terminal.
  var errorWidth: Int? { get }
  /// Runs when a line is wanted that has not been typed yet.
  var willWait: () -> Void { get set }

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
    try write(Self.printable(text.legible) + terminator.utf8)
  }

  /// Writes a line to standard error, wrapped if that is a terminal. Control characters are left out.
  func remark(_ text: String) {
    let text = errorWidth.map(text.wrappedForCopying) ?? text
    writeError(Self.printable(text.legible) + "\n".utf8)
  }

  /// Off the main actor, its closures need not check their thread for every byte.
  private nonisolated static func printable(_ text: String) -> [UInt8] {
    let bytes = Array(text.utf8)
    // In UTF-8 the C1 controls start with 0xC2.
    guard bytes.contains(where: { $0 == 0xC2 || $0 < 0x80 && isControl(Unicode.Scalar($0)) })
    else { return bytes }
    return Array(String(text.unicodeScalars.filter { !isControl($0) }).utf8)
  }

  private nonisolated static func isControl(_ scalar: Unicode.Scalar) -> Bool {
    scalar.value < 0x20 ? scalar != "\n" && scalar != "\t" : (0x7F..<0xA0).contains(scalar.value)
  }
}
