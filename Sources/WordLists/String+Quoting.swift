extension String {
  /// Enough to find a text by in its file.
  private static let excerptLength = 40

  /// The text as a message quotes it, cut short if it is long.
  package var excerpt: String {
    let start = prefix(Self.excerptLength)
    return start.endIndex == endIndex ? self : start + "…"
  }
}

extension Collection {
  /// The first few as a message names them: `2, 5, 9 and 12 more`.
  package func listed(atMost limit: Int, separator: String = ", ", by name: (Element) -> String)
    -> String
  {
    prefix(limit).map(name).joined(separator: separator)
      + (count > limit ? " and \(count - limit) more" : "")
  }
}
