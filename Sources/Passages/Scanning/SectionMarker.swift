import Latin

/// The number with which an edition begins a section of a text: a chapter, a letter, a poem.
struct SectionMarker {
  let number: Int
  /// As it is shown: `[12]`, `[IV]`, `3.`, `Caput 2`
  let label: String
  let range: Range<String.Index>

  static let greatestLength = 14
  /// Words that stand before the number of a section.
  static let divisions: Set<String> = [
    "caput", "cap.", "capitulum", "liber", "epistula", "carmen", "fabula", "psalmus", "chapter",
  ]

  /// The markers of a text, in order. They are all of one style: the first whose numbers only
  /// rise, since numbers that start again are those of paragraphs; or else the first that it has.
  static func all(in lines: [SourceLine]) -> [SectionMarker] {
    let styles: [() -> [SectionMarker]] = [
      { bracketed(in: lines, readBy: arabicValue) }, { bracketed(in: lines, readBy: romanValue) },
      { chapters(in: lines) },
      { inSequence(lines.filter { $0.role != .body }.compactMap(standingAlone)) },
      { openingLines(lines) { $0.last == "." ? arabicValue(of: $0.dropLast()) : nil } },
      { openingLines(lines) { $0.last == "." ? romanValue(of: $0.dropLast()) : nil } },
      { openingLines(lines, readBy: SourceLine.number) },
    ]
    var first: [SectionMarker] = []
    for style in styles {
      let markers = style()
      if markers.count > 1, zip(markers, markers.dropFirst()).allSatisfy({ $0.number <= $1.number })
      {
        return markers
      }
      if first.isEmpty { first = markers }
    }
    return first
  }

  /// A number in figures or in capitals, with or without a full stop.
  static func value(of word: Substring) -> Int? {
    let label = word.last == "." ? word.dropLast() : word
    return SourceLine.number(label) ?? romanValue(of: label)
  }

  private typealias Reader = (Substring) -> Int?

  private init(_ number: Int, from first: Substring, to last: Substring) {
    self.number = number
    label = first.startIndex == last.startIndex ? String(first) : "\(first) \(last)"
    range = first.startIndex..<last.endIndex
  }

  private init(_ number: Int, label: String, range: Range<String.Index>) {
    (self.number, self.label, self.range) = (number, label, range)
  }

  private static func bracketed(in lines: [SourceLine], readBy value: Reader) -> [SectionMarker] {
    lines.filter { $0.role == .body || $0.words.count <= 3 }.flatMap { line in
      let bytes = line.text.utf8
      return bytes.indices.compactMap { start -> SectionMarker? in
        guard bytes[start] == UInt8(ascii: "["),
          let close = bytes[start...].prefix(greatestLength).firstIndex(of: UInt8(ascii: "]"))
        else { return nil }
        let label = String(decoding: bytes[start..<close].dropFirst(), as: UTF8.self)
          .filter { !$0.isWhitespace }
        return value(label[...]).map {
          SectionMarker($0, label: "[\(label)]", range: start..<bytes.index(after: close))
        }
      }
    }
  }

  /// The number that opens a line, behind a word such as *Caput* if there is one.
  private static func opening(_ line: SourceLine) -> SectionMarker? {
    let isNamed = line.words.count > 1 && divisions.contains(line.words[0].lowercased())
    let word = line.words[isNamed ? 1 : 0]
    return value(of: word).map { SectionMarker($0, from: line.words[0], to: word) }
  }

  private static func standingAlone(_ line: SourceLine) -> SectionMarker? {
    opening(line).flatMap { $0.range.upperBound == line.text.endIndex ? $0 : nil }
  }

  /// The chapters of a Bible, whose numbers look like those of its verses. A chapter has the next
  /// number, and after it the verses start again.
  private static func chapters(in lines: [SourceLine]) -> [SectionMarker] {
    var found: [SectionMarker] = []
    let body = lines.filter { $0.role == .body }
    for (index, line) in body.enumerated() {
      guard let marker = opening(line), marker.number == (found.last?.number ?? 0) + 1 else {
        continue
      }
      let rest =
        [line.text[marker.range.upperBound...]] + body[(index + 1)...].prefix(3).map(\.text)
      let verse = rest.lazy.map { $0.drop { !$0.isNumber }.prefix(while: \.isNumber) }.first {
        !$0.isEmpty
      }
      if verse == "1" || verse == "2" { found.append(marker) }
    }
    return found.count > 1 ? found : []
  }

  private static func openingLines(_ lines: [SourceLine], readBy value: Reader) -> [SectionMarker] {
    inSequence(
      lines.filter { $0.role != .furniture }.compactMap { line in
        value(line.words[0]).map { SectionMarker($0, from: line.words[0], to: line.words[0]) }
      })
  }

  /// A number counts only beside its neighbour, since *L.* and *C.* are first names too.
  private static func inSequence(_ markers: [SectionMarker]) -> [SectionMarker] {
    let numbers = Set(markers.map(\.number))
    return markers.filter { !numbers.isDisjoint(with: [$0.number - 1, $0.number + 1]) }
  }

  /// `12`, `3a`, `4.2`
  private static func arabicValue(of label: Substring) -> Int? {
    label.count(where: \.isLetter) <= 1 ? SourceLine.number(label.prefix(while: \.isNumber)) : nil
  }

  /// In small letters, `[vi]` would be a word that the editor doubts.
  private static func romanValue(of label: Substring) -> Int? {
    label.count <= greatestLength && label.allSatisfy(\.isUppercase)
      ? RomanNumeral.value(of: label) : nil
  }
}
