/// The lasting name of a word of the lexicon. Homographs have different ones.
package struct WordID: RawRepresentable, Hashable, Comparable, Codable, CodingKeyRepresentable,
  Sendable
{
  package let rawValue: String

  package init(rawValue: String) {
    self.rawValue = rawValue
  }

  package static func < (a: WordID, b: WordID) -> Bool { a.rawValue < b.rawValue }
}
