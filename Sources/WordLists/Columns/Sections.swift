import Latin
import Study

/// What the headings so far say about the words that follow them.
struct Sections {
  private var lesson: Lesson?
  private var isNumbered = false
  private var partOfSpeech: PartOfSpeech?

  mutating func begin(_ heading: Heading) {
    switch heading {
    case .lesson(let next): (lesson, isNumbered, partOfSpeech) = (next, true, nil)
    case .partOfSpeech(let next): partOfSpeech = next
    case .topic(let name):
      // Under a chapter or after the nouns, a topic is one more subdivision and no lesson.
      if !isNumbered, partOfSpeech == nil { lesson = Lesson(name) }
      partOfSpeech = nil
    case .comment, .rule: break
    }
  }

  /// Gives a word what its own row did not say.
  func complete(_ word: inout Wording) {
    if word.lesson == nil { word.lesson = lesson }
    if word.partOfSpeech == nil { word.partOfSpeech = partOfSpeech }
  }
}
