/// Cuts HTML into text and tags, without comments and what a browser would not show.
///
/// Angle brackets that hold no HTML tag, as in `from <abl>`, are the writer's text and stay. That
/// is why no HTML parser can do this.
struct HTMLScanner {
  enum Token {
    case text(ArraySlice<UInt8>)
    case tag(Tag)
  }

  struct Tag {
    let name: String
    let isClosing: Bool
    fileprivate let attributes: ArraySlice<UInt8>

    var breaksLine: Bool { HTMLVocabulary.element(named: name) == .block }

    func number(_ attribute: String) -> Int? {
      guard let found = attributes.firstRange(of: (attribute + "=").utf8) else { return nil }
      let digits = attributes[found.upperBound...].drop(while: "\"'".utf8.contains)
      return Int(String(decoding: digits.prefix(while: \.isDigit), as: UTF8.self))
    }
  }

  private var rest: ArraySlice<UInt8>
  private let hidden: Set<String>

  /// The content of the elements in `hiding` is left out as well.
  init(_ html: [UInt8], hiding: Set<String> = []) {
    rest = html[...]
    hidden = hiding.union(["script", "style", "title", "template", "rt", "rp", "summary"])
  }

  mutating func next() -> Token? {
    while let token = nextOfAny() {
      guard case .tag(let tag) = token, hidden.contains(tag.name), !tag.isClosing else {
        return token
      }
      let ends = [tag.name, tag.name.uppercased(), "ruby"].map { Array("</\($0)".utf8) }
      let end = rest.indices.first { index in
        rest[index] == UInt8(ascii: "<") && ends.contains { rest[index...].starts(with: $0) }
      }
      rest = rest[(end ?? rest.endIndex)...]
    }
    return nil
  }

  private mutating func nextOfAny() -> Token? {
    let start = rest
    guard let byte = rest.popFirst() else { return nil }
    if byte == UInt8(ascii: "<") {
      for (opening, end) in Self.remarks where rest.starts(with: opening.utf8) {
        rest = rest[(rest.firstRange(of: end.utf8)?.upperBound ?? rest.endIndex)...]
        return .text([])
      }
      if let tag = readTag() { return .tag(tag) }
    } else if byte == UInt8(ascii: "&"), let entity = HTMLEntity(startOf: rest) {
      rest = rest.dropFirst(entity.length)
      return .text(ArraySlice(entity.text))
    }
    rest = rest.drop { $0 != UInt8(ascii: "<") && $0 != UInt8(ascii: "&") }
    return .text(start[..<rest.startIndex])
  }

  private static let remarks = [
    ("!--", "-->"), ("!DOCTYPE", ">"), ("!doctype", ">"), ("![", ">"), ("?xml", ">"),
  ]

  /// Reads a tag from just after its `<`.
  private mutating func readTag() -> Tag? {
    let isClosing = rest.first == UInt8(ascii: "/")
    let spelling = rest.dropFirst(isClosing ? 1 : 0).prefix {
      $0 > .space && !"</>".utf8.contains($0)
    }
    guard spelling.first?.isLetter == true, let end = endOfTag(from: spelling.endIndex) else {
      return nil
    }
    let name = String(decoding: spelling, as: UTF8.self).lowercased()
    let attributes = rest[spelling.endIndex..<end]
    let isKnown = HTMLVocabulary.element(named: name) != nil || hidden.contains(name)
    guard isKnown || isClosing || attributes.firstRange(of: "=\"".utf8) != nil else { return nil }
    rest = rest[(end + 1)...]
    return Tag(name: name, isClosing: isClosing, attributes: attributes)
  }

  /// The `>` that is in no attribute's quotation marks.
  private func endOfTag(from start: Int) -> Int? {
    var index = start
    while index < rest.endIndex, rest[index] != UInt8(ascii: "<") {
      if rest[index] == UInt8(ascii: ">") { return index }
      if "\"'".utf8.contains(rest[index]), rest[index - 1] == UInt8(ascii: "=") {
        index = rest[(index + 1)...].firstIndex(of: rest[index]) ?? index
      }
      index += 1
    }
    return nil
  }
}
