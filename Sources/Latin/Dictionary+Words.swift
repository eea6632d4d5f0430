extension Dictionary where Key == String {
  /// Makes a look-up table from each value's words, which spaces part.
  package init(byWords lists: KeyValuePairs<Value, String>) {
    self = [:]
    for (value, words) in lists {
      for word in words.split(separator: " ") { self[String(word)] = value }
    }
  }
}
