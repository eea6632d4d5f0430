/// A list of exceptions, written as words with spaces between them.
struct WordSet: ExpressibleByStringLiteral, Sendable {
  private let keys: Set<String>

  init(stringLiteral words: String) {
    keys = Set(Spelling.folded(words).split(whereSeparator: \.isWhitespace).map(String.init))
  }

  func contains(_ word: LatinWord) -> Bool { keys.contains(word.key) }

  /// Whether the word is in the list, alone or behind a prefix such as *ad* or *con*.
  func containsRoot(of word: LatinWord) -> Bool {
    contains(word)
      || word.key.indices.contains {
        keys.contains(String(word.key[$0...]))
          && Self.prefixes.keys.contains(String(word.key[..<$0]))
      }
  }

  /// The prefixes of compound verbs, in all their assimilated spellings.
  static let prefixes: WordSet = """
    ā ab abs ac ad af ag al an ante ap ar as at au circum co col com con cor dē dī dif dis ē ef ex
    il im in inter intrō ir ob oc of op per post prae praeter prō prōd re red sē sub suc suf sug sup
    super sur sus trā trāns
    """
}
