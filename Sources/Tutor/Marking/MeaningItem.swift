/// What stands between two separators in a list of meanings, divided at its brackets.
struct MeaningItem {
  struct Piece {
    var text = ""
    let isBracketed: Bool

    var withoutBrackets: String { text.filter { !"([<{)]>}".contains($0) } }
  }

  /// Whether a slash stands before it, which may offer another word for only a part of a meaning.
  let followsSlash: Bool
  private(set) var pieces = [Piece(isBracketed: false)]

  /// Divides a text at the punctuation and numbering outside brackets.
  static func list(in text: String) -> [MeaningItem] {
    var items = [MeaningItem(followsSlash: false)]
    var (rest, depth) = (text.replacing("s/he ", with: "he/she ")[...], 0)
    while let character = rest.first {
      if depth == 0, let length = items[items.count - 1].lengthOfSeparator(before: rest) {
        items.append(MeaningItem(followsSlash: character == "/"))
        rest = rest.dropFirst(length)
      } else {
        items[items.count - 1].append(rest.removeFirst(), depth: &depth)
      }
    }
    return items
  }

  private mutating func append(_ character: Character, depth: inout Int) {
    if "([<{".contains(character) {
      if depth == 0 { pieces.append(Piece(isBracketed: true)) }
      depth += 1
    }
    pieces[pieces.count - 1].text.append(character)
    if ")]>}".contains(character), depth > 0 {
      depth -= 1
      if depth == 0 { pieces.append(Piece(isBracketed: false)) }
    }
  }

  /// How many characters of `rest` end this item, or nil if it goes on.
  private func lengthOfSeparator(before rest: Substring) -> Int? {
    let written = pieces[pieces.count - 1].text
    let next = Array(rest.prefix(3))
    // The comma of 10,000.
    if next[0] == ",", written.last?.isNumber == true,
      rest.dropFirst().prefix(4).prefix(while: \.isNumber).count == 3
    {
      return nil
    }
    if ",;:=?!".contains(next[0]) || next[0].isNewline { return 1 }
    if next[0] == "/" { return written == "w" || written.hasSuffix(" w") ? nil : 1 }
    guard next.count == 3, written.last?.isWhitespace ?? true else { return nil }
    if "-–—".contains(next[0]), next[1] == " " { return 1 }
    return next[0].isNumber && ".)".contains(next[1]) && next[2] == " " ? 2 : nil
  }
}
