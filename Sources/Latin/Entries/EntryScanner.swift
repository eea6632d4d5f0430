/// Cuts the text of an entry into words and the punctuation that matters.
enum EntryScanner {
  /// One piece of an entry. Its text is a slice of the entry, and so knows its place.
  struct Piece {
    enum Kind {
      case word, comma, slash
      /// What stands in brackets, or after a plus sign.
      case note
    }

    let kind: Kind
    let text: Substring
  }

  static func pieces(of text: Substring) -> [Piece] {
    let scalars = text.unicodeScalars
    var pieces: [Piece] = []
    var index = scalars.startIndex
    while index < scalars.endIndex {
      var end = scalars.index(after: index)
      var kind: Piece.Kind?
      switch scalars[index] {
      case ",", ";": kind = .comma
      case "/", "|": kind = .slash
      case "+", "=", "&": (kind, end) = (.note, scalars.endIndex)
      case "(" where optionalLetters(at: index, in: scalars) == nil, "[":
        let close = scalars[index...].firstIndex { $0 == ")" || $0 == "]" }
        (kind, end) = (.note, close.map(scalars.index(after:)) ?? scalars.endIndex)
      case let scalar where scalar == "(" || isInWord(scalar):
        (kind, end) = (.word, endOfWord(from: index, in: scalars))
      default: break
      }
      if let kind { pieces.append(Piece(kind: kind, text: Substring(scalars[index..<end]))) }
      index = end
    }
    return pieces
  }

  private static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar {
    case "a"..."z", "A"..."Z", "0"..."9", "-", "*", "~", "\u{2010}"..."\u{2015}": true
    case "\u{300}"..."\u{36F}": true
    default: !scalar.isASCII && scalar.properties.isAlphabetic
    }
  }

  private static func endOfWord(
    from start: String.Index, in scalars: Substring.UnicodeScalarView
  ) -> String.Index {
    var index = start
    while index < scalars.endIndex {
      if isInWord(scalars[index]) {
        index = scalars.index(after: index)
      } else if scalars[index] == "(", let end = optionalLetters(at: index, in: scalars) {
        index = end
      } else {
        break
      }
    }
    return index
  }

  /// The end of brackets inside a word, as in *parent(i)um*.
  private static func optionalLetters(
    at open: String.Index, in scalars: Substring.UnicodeScalarView
  ) -> String.Index? {
    guard let close = scalars[open...].prefix(4).firstIndex(of: ")") else { return nil }
    let end = scalars.index(after: close)
    let letters = Array(scalars[open..<close].dropFirst()) + scalars[end...].prefix(1)
    return end < scalars.endIndex && letters.allSatisfy(\.properties.isAlphabetic) ? end : nil
  }
}
