import Latin

/// What a list says about one word: the text of a term, without its identity or history.
package struct Wording: Hashable, Sendable {
  /// The whole dictionary entry, such as `rēx, rēgis, m.`
  package var latin: String
  package var meaning: String
  package var lesson: Lesson?
  package var partOfSpeech: PartOfSpeech?
  package var note: String?
  package var tags: [String]

  package init(
    latin: String, meaning: String, lesson: Lesson? = nil, partOfSpeech: PartOfSpeech? = nil,
    note: String? = nil, tags: [String] = []
  ) {
    self.latin = latin
    self.meaning = meaning
    self.lesson = lesson
    self.partOfSpeech = partOfSpeech
    self.note = note
    self.tags = tags
  }

  /// As much of the Latin as names the word in a message.
  package var shortName: Substring { latin.prefix(40).prefix { $0 != "," } }
}
