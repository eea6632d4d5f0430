import Latin

/// Which terms of a deck to take. Its conditions intersect, and none means all terms.
package struct TermFilter: Equatable, Sendable, Codable {
  package var lessons: LessonFilter?
  package var tag: String?
  package var partOfSpeech: PartOfSpeech?

  package init(lessons: LessonFilter? = nil, tag: String? = nil, partOfSpeech: PartOfSpeech? = nil)
  {
    self.lessons = lessons
    self.tag = tag
    self.partOfSpeech = partOfSpeech
  }
}
