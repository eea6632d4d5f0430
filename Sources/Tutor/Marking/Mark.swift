import Latin

/// One piece of a typed answer, beside what was expected there.
package struct Mark: Equatable, Sendable {
  package enum Kind: Sendable {
    case right
    /// A slip of the fingers in an English word.
    case slip
    /// English that will do, but does not show the tense.
    case loose
    /// The right letters, with a vowel of the wrong length.
    case macrons
    case wrong
    case missing
  }

  /// A letter, and whether the other spelling lacks it.
  package struct Letter: Equatable, Sendable {
    package let character: Character
    package let differs: Bool
  }

  package let kind: Kind
  package let typed: String
  /// Nil where nothing in particular was expected.
  package let expected: String?
  /// The name of the principal part.
  package let label: String?

  init(_ kind: Kind, typed: String, expected: String? = nil, label: String? = nil) {
    self.kind = kind
    self.typed = typed
    self.expected = expected
    self.label = label
  }

  /// Whether the words are wrong, and not just their spelling.
  var isMistake: Bool { kind == .wrong || kind == .missing }

  /// What was typed, with the letters that should not be there.
  package var typedLetters: [Letter] { letters(of: typed, beside: expected ?? "") }

  /// What was expected, with the letters that were not typed.
  package var expectedLetters: [Letter] { letters(of: expected ?? "", beside: typed) }

  private func letters(of text: String, beside other: String) -> [Letter] {
    func keys(_ text: String) -> [String] {
      text.map {
        Spelling.folded(String($0)) + (kind == .macrons && Spelling.isLong($0) ? "_" : "")
      }
    }
    var differing: Set<Int> = []
    if kind != .right {
      for case .insert(let offset, _, _) in keys(text).difference(from: keys(other)) {
        differing.insert(offset)
      }
    }
    return text.enumerated().map { Letter(character: $1, differs: differing.contains($0)) }
  }
}
