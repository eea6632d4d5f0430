/// The number with which an edition begins a section of a text.
struct SectionMarker {
  let number: Int
  /// As it is shown: `[12]`, `[IV]`, `3.`
  let label: String
  let range: Range<String.Index>

  /// The markers of a text, in order. They are all of one style, the first that the text has:
  /// `[1]`, `[I]`, or `1.` or `I.` at the start of a line.
  static func all(in text: String) -> [SectionMarker] {
    let readers: [Reader] = [arabicValue, romanValue]
    for reader in readers {
      let markers = bracketed(in: text, readBy: reader)
      if !markers.isEmpty { return markers }
    }
    return readers.lazy.map { openingLines(of: text, readBy: $0) }.first { !$0.isEmpty } ?? []
  }

  private typealias Reader = (String) -> Int?

  private static let greatestLength = 14

  private static func bracketed(in text: String, readBy value: Reader) -> [SectionMarker] {
    let bytes = text.utf8
    return bytes.indices.compactMap { start in
      guard bytes[start] == UInt8(ascii: "["),
        let close = bytes[start...].prefix(greatestLength).firstIndex(of: UInt8(ascii: "]"))
      else { return nil }
      let label = String(decoding: bytes[start..<close].dropFirst(), as: UTF8.self)
        .filter { !$0.isWhitespace }
      return value(label).map {
        SectionMarker(number: $0, label: "[\(label)]", range: start..<bytes.index(after: close))
      }
    }
  }

  /// A number counts only beside its neighbour, since *L.* and *C.* are first names too.
  private static func openingLines(of text: String, readBy value: Reader) -> [SectionMarker] {
    let markers: [SectionMarker] = text.split(whereSeparator: \.isNewline).compactMap { line in
      let label = line.drop(while: \.isWhitespace).prefix(greatestLength).prefix {
        !$0.isWhitespace
      }
      guard label.last == ".", let number = value(String(label.dropLast())) else { return nil }
      return SectionMarker(
        number: number, label: String(label), range: label.startIndex..<label.endIndex)
    }
    let numbers = Set(markers.map(\.number))
    return markers.filter { !numbers.isDisjoint(with: [$0.number - 1, $0.number + 1]) }
  }

  /// `12`, `3a`, `4.2`
  private static func arabicValue(of label: String) -> Int? {
    label.count(where: \.isLetter) <= 1 ? Int(label.prefix(while: \.isNumber)) : nil
  }

  /// In small letters, `[vi]` would be a word that the editor doubts.
  private static func romanValue(of label: String) -> Int? {
    label.allSatisfy(\.isUppercase) ? RomanNumeral.value(of: label) : nil
  }
}
