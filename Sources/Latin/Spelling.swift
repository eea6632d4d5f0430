import CUTF8Proc
import Glibc

/// The ways in which two spellings of one word differ: case, macrons, u and v, i and j.
package enum Spelling {
  /// The text in lower case without diacritics, with u for v and i for j.
  package static func folded(_ text: some StringProtocol) -> String {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(text.utf8.count)
    appendFolded(String(text), to: &bytes)
    return String(decoding: bytes, as: UTF8.self)
  }

  /// Appends the UTF-8 of `folded(text)`, for callers that fold many texts into one buffer.
  package static func appendFolded(_ text: String, to bytes: inout [UInt8]) {
    let folds = latinFolds
    let utf8 = text.utf8.span
    var index = 0
    while index < utf8.count {
      // The table covers only letters of one or two bytes.
      let first = Int(utf8[index])
      let length = first < 0x80 ? 1 : (~utf8[index]).leadingZeroBitCount
      let value =
        length == 1 ? first : length == 2 ? (first & 0x1F) << 6 | Int(utf8[index + 1] & 0x3F) : .max
      if value < folds.count, folds[value] != 0 {
        bytes.append(folds[value])
      } else {
        bytes += fold(text.unicodeScalars[text.utf8.index(text.startIndex, offsetBy: index)])
      }
      index += length
    }
  }

  /// The text without macrons or other diacritics, in its own case.
  package static func withoutDiacritics(_ text: String) -> String {
    text.utf8.allSatisfy { $0 < 0x80 }
      ? text : mapped(text, [UTF8PROC_COMPOSE, UTF8PROC_STRIPMARK])
  }

  /// The runs of letters in a text, in lower case and without diacritics.
  package static func plainWords(in text: String) -> [String] {
    withoutDiacritics(text).lowercased().split { !$0.isLetter }.map(String.init)
  }

  /// The text in Unicode's composed form (NFC), in which Tabella stores everything.
  package static func composed(_ text: String) -> String {
    // Nothing below U+0300, whose first byte is 0xCC, composes with its neighbour.
    text.utf8.allSatisfy { $0 < 0xCC } ? text : mapped(text, [UTF8PROC_COMPOSE])
  }

  /// The text with each vowel that an underscore follows made long: `amo_` gives `amō`.
  package static func expandingTypedMacrons(_ text: String) -> String {
    var result = String.UnicodeScalarView()
    for scalar in text.unicodeScalars {
      let followsVowel = result.last.map("aeiouyAEIOUY".unicodeScalars.contains) ?? false
      result.append(scalar == "_" && followsVowel ? macron : scalar)
    }
    return composed(String(result))
  }

  /// Whether the letter carries a macron.
  package static func isLong(_ letter: Character) -> Bool {
    !letter.isASCII
      && mapped(String(letter), [UTF8PROC_DECOMPOSE]).unicodeScalars.contains(macron)
  }

  private static let macron: Unicode.Scalar = "\u{304}"

  /// The folds of ASCII and the Latin blocks that are one byte long, and 0 for the others.
  private static let latinFolds: [UInt8] = (0..<0x180).map { (value: UInt32) in
    let bytes = Unicode.Scalar(value).map(fold) ?? []
    return bytes.count == 1 ? bytes[0] : 0
  }

  private static func fold(_ scalar: Unicode.Scalar) -> [UInt8] {
    switch mapped(String(scalar), [UTF8PROC_COMPOSE, UTF8PROC_STRIPMARK, UTF8PROC_CASEFOLD]) {
    case "v": Array("u".utf8)
    case "j": Array("i".utf8)
    case "æ": Array("ae".utf8)
    case "œ": Array("oe".utf8)
    case "\u{A0}": Array(" ".utf8)
    case let plain: Array(plain.utf8)
    }
  }

  /// Unicode's own bound for a run of combining marks, which take quadratic time to put in order.
  private static let mostMarks = 30

  private static func withBoundedMarks(_ text: String) -> String {
    guard text.utf8.count > 2 * mostMarks else { return text }
    var run = 0
    let scalars = text.unicodeScalars.filter { scalar in
      let isMark = scalar.value >= 0x300 && scalar.properties.isGraphemeExtend
      run = isMark || scalar.properties.canonicalCombiningClass != .notReordered ? run + 1 : 0
      return run <= mostMarks
    }
    return String(scalars)
  }

  private static func mapped(_ text: String, _ options: [utf8proc_option_t]) -> String {
    let text = withBoundedMarks(text)
    let flags = utf8proc_option_t(options.reduce(UTF8PROC_STABLE.rawValue) { $0 | $1.rawValue })
    var result: UnsafeMutablePointer<UInt8>?
    let count = utf8proc_map(text, text.utf8.count, &result, flags)
    defer { free(result) }
    guard count >= 0 else { return text }
    return String(decoding: UnsafeBufferPointer(start: result, count: count), as: UTF8.self)
  }
}
