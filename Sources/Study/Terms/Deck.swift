/// A named collection of terms.
package struct Deck: Equatable, Sendable {
  /// A deck's handle in one store, which outlasts renaming.
  package struct Key: RawRepresentable, Hashable, Sendable, Codable {
    package let rawValue: Int

    package init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  package let key: Key
  package let name: String
  package let termCount: Int

  package init(key: Key, name: String, termCount: Int) {
    self.key = key
    self.name = name
    self.termCount = termCount
  }
}
