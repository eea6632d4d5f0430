import Latin

/// A character reference such as `&amp;`, `&#257;` or `&amacr;`.
struct HTMLEntity {
  /// The character, in UTF-8.
  let text: [UInt8]
  /// The bytes that it takes after its ampersand.
  let length: Int

  private static let longest = "thetasym;".count + 1

  /// Reads the reference from just after its ampersand.
  init?(startOf bytes: ArraySlice<UInt8>) {
    guard let end = bytes.prefix(Self.longest).firstIndex(of: UInt8(ascii: ";")) else { return nil }
    let name = String(decoding: bytes[..<end], as: UTF8.self)
    let found = Self.numbered(name) ?? HTMLVocabulary.character(named: name) ?? Self.accented(name)
    guard let scalar = found else { return nil }
    // By HTML's rules, the numbers of the C1 controls are those of Windows-1252.
    let isWindows = (0x80..<0xA0).contains(scalar.value)
    text = isWindows ? Converter.windows1252(UInt8(scalar.value)) : Array(scalar.utf8)
    length = end + 1 - bytes.startIndex
  }

  private static func numbered(_ name: String) -> Unicode.Scalar? {
    guard name.hasPrefix("#") else { return nil }
    let isHexadecimal = name.lowercased().hasPrefix("#x")
    let value = isHexadecimal ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
    return value.flatMap { Unicode.Scalar($0) }
  }

  /// HTML 5 has more accented letters, which it names by the letter and then the accent.
  private static func accented(_ name: String) -> Unicode.Scalar? {
    guard let letter = name.first, let accent = accents[name.dropFirst()] else { return nil }
    let scalars = Spelling.composed("\(letter)\(accent)").unicodeScalars
    return scalars.count == 1 ? scalars.first : nil
  }

  private static let accents: [Substring: Unicode.Scalar] = [
    "acute": "\u{301}", "macr": "\u{304}", "breve": "\u{306}", "dot": "\u{307}",
    "ring": "\u{30A}", "caron": "\u{30C}", "cedil": "\u{327}", "ogon": "\u{328}",
  ]
}
