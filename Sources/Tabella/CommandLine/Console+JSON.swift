import WordLists

extension Console {
  /// Prints an array with one element a line.
  func printJSON(_ elements: [JSON]) throws {
    try print("[" + elements.map(\.text).joined(separator: "\n,") + "]")
  }
}
