import Glibc

/// Damages valid input in seeded ways, for tests that no input makes a reader trap or hang.
package enum Mutator {
  /// How many mutants a test tries: `TABELLA_FUZZ_ROUNDS`, or few enough to be quick.
  package static var rounds: Int {
    getenv("TABELLA_FUZZ_ROUNDS").flatMap { Int(String(cString: $0)) } ?? 150
  }

  /// The bytes after one to four random edits.
  package static func mutate(
    _ original: [UInt8], using generator: inout some RandomNumberGenerator
  ) -> [UInt8] {
    var bytes = original
    for _ in 0..<Int.random(in: 1...4, using: &generator) {
      let start = Int.random(in: 0...bytes.count, using: &generator)
      let span = start..<min(bytes.count, start + Int.random(in: 1...24, using: &generator))
      let token = Array((tokens.randomElement(using: &generator) ?? "").utf8)
      switch Int.random(in: 0..<12, using: &generator) {
      case 0: bytes.removeSubrange(start...)
      case 1, 2: bytes.removeSubrange(span)
      case 3, 4: bytes.insert(contentsOf: Array(bytes[span]), at: start)
      case 5, 6: bytes.insert(contentsOf: token, at: start)
      case 7, 8: bytes.replaceSubrange(number(in: bytes, after: start), with: token)
      default:
        bytes.replaceSubrange(span.prefix(1), with: [.random(in: 0...255, using: &generator)])
      }
    }
    return bytes
  }

  /// The text after one to four random edits.
  package static func mutate(
    _ text: String, using generator: inout some RandomNumberGenerator
  ) -> String {
    String(decoding: mutate(Array(text.utf8), using: &generator), as: UTF8.self)
  }

  /// Extreme numbers, and text that means something to one of the readers.
  private static let tokens: [String] = [
    "0", "-1", "1e308", "2147483648", "9223372036854775807", "-9223372036854775808", "999999999",
    "\"", "'", ",", ";", "\t", "\n", "\r", "\0", " ", "-", "(", ")", "[", "{", "}}", "<", ">", "&",
    "&#", "\\", "/", "null", "ā", "\u{304}", "\u{FEFF}", "\u{1F}", "\u{1F600}",
  ]

  private static func number(in bytes: [UInt8], after start: Int) -> Range<Int> {
    let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
    return bytes[start...].drop { !digits.contains($0) }.prefix(while: digits.contains).indices
  }
}
