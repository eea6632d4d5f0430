/// One inflected form of a word, with its parse.
package struct Form: Hashable, Sendable {
  /// The part before the ending. It is empty where a form cannot be divided.
  package let stem: String
  package let ending: String
  package let tags: Tags
  /// Whether the form is one that a reader meets but a grammar's tables leave out: *amāvēre*.
  package let isRare: Bool

  package init(stem: String, ending: String, tags: Tags, isRare: Bool) {
    self.stem = stem
    self.ending = ending
    self.tags = tags
    self.isRare = isRare
  }

  package var text: String { stem + ending }

  /// A cell has few forms, and hashing a text with macrons is slow.
  package func hash(into hasher: inout Hasher) { hasher.combine(tags) }
}

extension [Form] {
  /// False for the forms of an entry whose vowel lengths are unknown: they have no macron at all.
  package var marksLength: Bool { contains { $0.text.contains(where: Spelling.isLong) } }
}
