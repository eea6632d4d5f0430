import Latin
import SQLite

/// What a user searches for: words that must all stand in a term's Latin or meaning.
package struct Query: Equatable, Sendable {
  /// How well a term fits, best first.
  package enum Fit: Int, CaseIterable, Sendable {
    case headword, wholeWord, startOfHeadword, startOfWord, partOfWord
  }

  /// Each word is a condition of a statement, and SQLite takes only so many.
  private static let mostWords = 100

  /// Folded, and never empty.
  let words: [String]

  /// Reads a search, which is nil when it is blank.
  package init?(_ text: String) {
    let typed: [Substring] = Spelling.folded(Spelling.expandingTypedMacrons(text))
      .split { $0.isWhitespace || $0 == "," }
    words = typed.prefix(Self.mostWords)
      .map { String($0.count > 1 && $0.first == "-" ? $0.dropFirst() : $0) }
    if words.isEmpty { return nil }
  }

  /// The condition on `folded` that takes `patterns`. SQLite scans faster by GLOB than by `instr`.
  var condition: String { words.map { _ in "folded GLOB ?" }.joined(separator: " AND ") }

  var patterns: [any Bindable] {
    words.map { word in
      "*"
        + word.unicodeScalars.prefix(1000).map {
          "*?[".unicodeScalars.contains($0) ? "[\($0)]" : "\($0)"
        }.joined() + "*"
    }
  }

  /// Judges a term's `FoldedText` by the first word of the search.
  func fit(of text: UnsafeRawBufferPointer) -> Fit {
    let word = Array(words[0].utf8)
    var best = Fit.partOfWord
    for start in text.indices where text[start] == word[0] && text[start...].starts(with: word) {
      guard start == 0 || !FoldedText.isInWord(text[start - 1]) else { continue }
      let end = start + word.count
      if end == text.count || !FoldedText.isInWord(text[end]) {
        return start == 0 ? .headword : .wholeWord
      }
      if best == .partOfWord { best = start == 0 ? .startOfHeadword : .startOfWord }
    }
    return best
  }
}
