/// A text that the user has opened, which the store keeps so that it outlasts its file.
package struct KeptText: Equatable, Sendable {
  package var title: String
  package let body: String
  /// How many of its words stand before the one at which it was left.
  package var place: Int

  package init(title: String, body: String, place: Int = 0) {
    self.title = title
    self.body = body
    self.place = place
  }
}

/// The reading that the user has chosen for a word in one place.
package struct CorrectedReading: Equatable, Sendable {
  /// The word among its neighbours, which names the place in any copy of the text.
  package let context: String
  /// The id of the lexicon's word, or the entry of one that the lexicon lacks.
  package let word: String
  /// As in JSON, with spaces between them.
  package let tags: String

  package init(context: String, word: String, tags: String) {
    self.context = context
    self.word = word
    self.tags = tags
  }
}
