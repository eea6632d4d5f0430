import Latin

/// Which terms of a deck to take. Its conditions intersect, and none means all terms.
package struct TermFilter: Equatable, Sendable, Codable {
  package var lessons: LessonFilter?
  package var tag: String?
  package var partOfSpeech: PartOfSpeech?
  /// Takes only the terms with a card that keeps lapsing.
  package var isHard = false
  /// Takes only the terms that are suspended, or have a question that is.
  package var isSuspended = false

  package init(lessons: LessonFilter? = nil, tag: String? = nil, partOfSpeech: PartOfSpeech? = nil)
  {
    self.lessons = lessons
    self.tag = tag
    self.partOfSpeech = partOfSpeech
  }
}
