extension Set<String> {
  /// A list that is written as words with spaces between them.
  init(words: String) {
    self.init(words.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}
