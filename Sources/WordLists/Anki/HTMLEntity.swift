import Latin

/// A character reference such as `&amp;`, `&#257;` or `&amacr;`.
struct HTMLEntity {
  let scalar: Unicode.Scalar
  /// The bytes that it takes after its ampersand.
  let length: Int

  /// Reads the reference from just after its ampersand.
  init?(startOf bytes: ArraySlice<UInt8>) {
    guard let end = bytes.prefix(10).firstIndex(of: UInt8(ascii: ";")) else { return nil }
    let name = String(decoding: bytes[..<end], as: UTF8.self)
    guard let scalar = Self.named[name] ?? Self.numbered(name) ?? Self.accented(name) else {
      return nil
    }
    self.scalar = scalar
    length = end + 1 - bytes.startIndex
  }

  private static func numbered(_ name: String) -> Unicode.Scalar? {
    guard name.hasPrefix("#") else { return nil }
    let isHexadecimal = name.lowercased().hasPrefix("#x")
    let value = isHexadecimal ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
    return value.flatMap { Unicode.Scalar($0) }
  }

  /// Accented letters are named by the letter and then the accent.
  private static func accented(_ name: String) -> Unicode.Scalar? {
    guard let letter = name.first, let accent = accents[name.dropFirst()] else { return nil }
    let scalars = Spelling.composed("\(letter)\(accent)").unicodeScalars
    return scalars.count == 1 ? scalars.first : nil
  }

  private static let accents: [Substring: Unicode.Scalar] = [
    "grave": "\u{300}", "acute": "\u{301}", "circ": "\u{302}", "tilde": "\u{303}",
    "macr": "\u{304}", "breve": "\u{306}", "uml": "\u{308}", "ring": "\u{30A}", "caron": "\u{30C}",
    "cedil": "\u{327}",
  ]

  private static let named: [String: Unicode.Scalar] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ", "ensp": " ",
    "emsp": " ", "thinsp": " ", "shy": "\u{AD}", "ndash": "–", "mdash": "—", "hellip": "…",
    "lsquo": "‘", "rsquo": "’", "ldquo": "“", "rdquo": "”", "bdquo": "„", "laquo": "«",
    "raquo": "»", "middot": "·", "bull": "•", "dagger": "†", "sect": "§", "deg": "°", "times": "×",
    "larr": "←", "rarr": "→", "harr": "↔", "iexcl": "¡", "iquest": "¿", "szlig": "ß", "aelig": "æ",
    "AElig": "Æ", "oelig": "œ", "OElig": "Œ", "oslash": "ø", "Oslash": "Ø",
  ]
}
