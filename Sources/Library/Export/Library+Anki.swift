import Study
import WordLists
import WordStore

extension Library {
  /// The terms as notes for Anki. Without `questions`, each has the cards that it has here.
  func ankiNotes(of terms: [TermRecord], in decks: [Deck], asking questions: [Question]?) throws
    -> [AnkiNote]
  {
    var notes: [AnkiNote] = []
    let termsByDeck = Dictionary(grouping: terms, by: \.deck)
    for deck in decks {
      let subdecks = Subdecks(of: try lessons(of: deck))
      let course = try store.course(of: deck.key)?.questions ?? []
      notes += termsByDeck[deck.name, default: []].map { term in
        let asked = (questions ?? course).filter {
          $0 != .parts || !entry(of: term.wording).principalParts.isEmpty
        }
        let studied = questions == nil ? AnkiNote.studiedQuestions(of: term) : []
        return AnkiNote(term, asking: studied.union(asked), subdecks: subdecks)
      }
    }
    notes.removeAll(where: \.questions.isEmpty)
    if notes.isEmpty, questions == [.parts] { throw LibraryError.nothingToAsk(.parts) }
    return notes
  }
}
