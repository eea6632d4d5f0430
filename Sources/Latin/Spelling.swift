import CUTF8Proc
import Glibc

/// The ways in which two spellings of one word differ: case, macrons, u and v, i and j.
package enum Spelling {
  /// The text in lower case without diacritics, with u for v and i for j.
  package static func folded(_ text: String) -> String {
    foldedByTable(text)
      ?? text.unicodeScalars.map { foldedByTable(String($0)) ?? fold($0) }.joined()
  }

  package static func folded(_ text: some StringProtocol) -> String { folded(String(text)) }

  /// The text without macrons or other diacritics, in its own case.
  package static func withoutDiacritics(_ text: String) -> String {
    text.utf8.allSatisfy { $0 < 0x80 }
      ? text : mapped(text, [UTF8PROC_COMPOSE, UTF8PROC_STRIPMARK])
  }

  /// The runs of letters in a text, in lower case and without diacritics.
  package static func plainWords(in text: String) -> [String] {
    withoutDiacritics(text).lowercased().unicodeScalars
      .split { $0.isASCII ? !("a"..."z").contains($0) : !$0.properties.isAlphabetic }
      .map(String.init)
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

  /// The text with *ae* for *æ* and *oe* for *œ*.
  package static func withoutLigatures(_ text: String) -> String {
    guard text.unicodeScalars.contains(where: "æœÆŒ".unicodeScalars.contains) else { return text }
    return [("æ", "ae"), ("œ", "oe"), ("Æ", "Ae"), ("Œ", "Oe")].reduce(text) {
      $0.replacing($1.0, with: $1.1)
    }
  }

  /// Whether the letter carries a macron.
  package static func isLong(_ letter: Character) -> Bool {
    guard !letter.isASCII else { return false }
    return letter.unicodeScalars.contains(where: "āēīōū".unicodeScalars.contains)
      || mapped(String(letter), [UTF8PROC_DECOMPOSE]).unicodeScalars.contains(macron)
  }

  private static let macron: Unicode.Scalar = "\u{304}"

  /// The folds of ASCII and the Latin blocks that are one byte long, and 0 for the others.
  private static let latinFolds: [UInt8] = (0..<0x180).map { (value: UInt32) in
    let bytes = Array((Unicode.Scalar(value).map(fold) ?? "").utf8)
    return bytes.count == 1 ? bytes[0] : 0
  }

  /// Nil if the text has a character that `latinFolds` lacks.
  private static func foldedByTable(_ text: String) -> String? {
    var isInTable = true
    let folded = String(unsafeUninitializedCapacity: text.utf8.count) { [latinFolds] folded in
      let utf8 = text.utf8.span
      var (index, count) = (0, 0)
      while index < utf8.count {
        var value = Int(utf8[index])
        if value >= 0x80 {
          // The first byte of a character with more than two gives a value beyond the table.
          index += 1
          value = (value & 0x3F) << 6 | Int(utf8[index] & 0x3F)
        }
        guard value < latinFolds.count, latinFolds[value] != 0 else {
          isInTable = false
          break
        }
        folded[count] = latinFolds[value]
        (index, count) = (index + 1, count + 1)
      }
      return count
    }
    return isInTable ? folded : nil
  }

  private static func fold(_ scalar: Unicode.Scalar) -> String {
    switch mapped(String(scalar), [UTF8PROC_COMPOSE, UTF8PROC_STRIPMARK, UTF8PROC_CASEFOLD]) {
    case "v": "u"
    case "j": "i"
    case "æ": "ae"
    case "œ": "oe"
    case "\u{A0}": " "
    case let plain: plain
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
