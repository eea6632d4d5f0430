extension Passage {
  /// A stretch of a passage that can stand by itself above its vocabulary.
  package struct Portion: Sendable {
    package let tokens: Range<Int>
    package let spans: Range<Int>
  }

  /// Divides the passage after about so many words: at a stop if one comes soon, else at a comma,
  /// and in verse only between lines.
  package func portions(ofAbout size: Int) -> [Portion] {
    var portions: [Portion] = []
    var (token, span) = (0, 0)
    for index in tokens.indices.dropFirst() {
      let least =
        switch tokens[index].pause {
        case .stop: size
        case .comma: size * 4 / 3
        case .unbroken: size * 5 / 3
        }
      guard index - token >= least, !isVerse || tokens[index].line != tokens[index - 1].line else {
        continue
      }
      // Punctuation stays with the word before, and a number or a heading goes with the next.
      let between = tokens[index - 1].span..<tokens[index].span
      let end =
        between.first { if case .lineBreak = spans[$0] { true } else { false } }
        ?? between.first { if case .space = spans[$0] { true } else { false } }
        ?? between.upperBound
      portions.append(Portion(tokens: token..<index, spans: span..<end))
      (token, span) = (index, end)
    }
    return portions + [Portion(tokens: token..<tokens.count, spans: span..<spans.count)]
  }
}
