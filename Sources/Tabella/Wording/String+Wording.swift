extension String {
  /// The text with spaces after it, up to `count` characters.
  func padded(to count: Int) -> String {
    self + String(repeating: " ", count: max(0, count - self.count))
  }

  /// A typed line as it is compared with a fixed reply: in lower case, without stray spaces.
  var asKeyword: String { filter { !$0.isWhitespace }.lowercased() }

  /// The text with semicolons for its line breaks.
  var onOneLine: String {
    utf8.contains(UInt8(ascii: "\n")) ? split(separator: "\n").joined(separator: "; ") : self
  }
}
