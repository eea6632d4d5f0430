import Latin
import Study

/// Makes text from a file fit to store and to show.
package enum CellText {
  /// The text in NFC, trimmed, with single plain spaces and no control characters.
  package static func cleaned(_ text: String, keepingLines: Bool = false) -> String {
    guard !isClean(text) else { return text }
    var result = String.UnicodeScalarView()
    var gap: Unicode.Scalar?
    var rest = text.unicodeScalars[...]
    while let scalar = rest.popFirst() {
      if scalar == "\u{1B}", rest.first == "[" {
        // A terminal's colour code, such as `ESC[31m`, goes whole.
        rest = rest.dropFirst().drop { (0x20..<0x40).contains($0.value) }.dropFirst()
      } else if breaksLine(scalar) {
        gap = keepingLines ? "\n" : " "
      } else if scalar.properties.isWhitespace {
        gap = gap ?? " "
      } else if !isInvisible(scalar) {
        if let gap, !result.isEmpty { result.append(gap) }
        gap = nil
        result.append(narrowed(scalar))
      }
    }
    return Spelling.composed(String(result))
  }

  /// The word with all its text cleaned, and without the fields of which nothing is left.
  static func cleaned(_ word: Wording) -> Wording {
    func optional(_ text: String?, keepingLines: Bool = false) -> String? {
      text.map { cleaned($0, keepingLines: keepingLines) }.flatMap { $0.isEmpty ? nil : $0 }
    }
    return Wording(
      latin: cleaned(word.latin), meaning: cleaned(word.meaning, keepingLines: true),
      lesson: optional(word.lesson?.name).map { Lesson($0) }, partOfSpeech: word.partOfSpeech,
      note: optional(word.note, keepingLines: true), tags: word.tags.compactMap { optional($0) })
  }

  /// Nearly every cell is plain letters and spaces, which its bytes show without decoding.
  private static func isClean(_ text: String) -> Bool {
    var previous = UInt8.space
    let needsWork = text.containsByte { byte in
      defer { previous = byte }
      return byte < .space || byte == 0x7F || byte == 0xC2 || byte >= 0xCC
        || (byte == .space && previous == .space)
    }
    return !needsWork && (previous != .space || text.isEmpty)
  }

  /// A full-width digit as a plain one, so that lessons sort and are found.
  private static func narrowed(_ scalar: Unicode.Scalar) -> Unicode.Scalar {
    guard (0xFF10...0xFF19).contains(scalar.value) else { return scalar }
    return Unicode.Scalar(UInt8(ascii: "0") + UInt8(scalar.value - 0xFF10))
  }

  /// Databases write a vertical tab for a line break inside a field.
  private static func breaksLine(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar {
    case "\n", "\r", "\u{B}", "\u{2028}", "\u{2029}": true
    default: false
    }
  }

  /// Controls, the soft hyphen, zero-width spaces, and the marks that reorder text.
  private static func isInvisible(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0..<0x20, 0x7F..<0xA0, 0xAD, 0x200B, 0x200E, 0x200F, 0x202A...0x202E, 0x2060,
      0x2066...0x2069, 0xFEFF:
      true
    default: false
    }
  }

  /// The first letters of a text up to the next mark, found quickly: only Latin-1 is lowered.
  static func firstWord(of text: String) -> String {
    // So short a string needs no allocation.
    String(unsafeUninitializedCapacity: 15) { word in
      var count = 0
      _ = text.containsByte { byte in
        guard byte.isLetter else { return count > 0 }
        word[count] = byte < 0x80 || count > 0 && word[count - 1] == 0xC3 ? byte | 0x20 : byte
        count += 1
        return count == 15
      }
      return count
    }
  }

  static func isBlank(_ text: String) -> Bool {
    !text.containsByte { $0 > .space }
  }

  /// Whether a cell is a spreadsheet's error value, such as `#NAME?`.
  static func isFormulaError(_ text: String) -> Bool {
    text.utf8.first == UInt8(ascii: "#") && text.utf8.count <= 10
      && (text == "#N/A" || text.last == "?" || text.last == "!") && text == text.uppercased()
  }

  /// Whether a cell only says that it has nothing to say, as `--` or `n/a` do.
  static func isPlaceholder(_ text: String) -> Bool {
    guard let first = text.utf8.first, text.utf8.count <= 15 else { return false }
    if first.isLetter, first < 0x80 { return text == "n/a" || text == "N/A" || text == "NULL" }
    return text.unicodeScalars.allSatisfy("-–—_/*.".unicodeScalars.contains)
  }
}
