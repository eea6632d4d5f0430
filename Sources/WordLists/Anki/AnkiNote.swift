import Study

/// A term on its way to Anki, with the cards that it is to have and the deck that holds them.
package struct AnkiNote {
  let term: TermRecord
  package let questions: Set<Question>
  /// The names of the deck's ancestors and its own.
  let deckPath: [String]

  /// Questions that Anki cannot ask are left out.
  package init(_ term: TermRecord, asking questions: Set<Question>, subdecks: Subdecks) {
    self.term = term
    self.questions = questions.intersection(TabellaNoteType.questions)
    deckPath = [term.deck ?? "Tabella"] + (term.wording.lesson.map(subdecks.path) ?? [])
  }

  /// The meaning, and each question that has something to carry over.
  package static func studiedQuestions(of term: TermRecord) -> Set<Question> {
    term.suspendedQuestions.union(
      [.meaning] + term.cards.map(\.question) + term.answers.map(\.question))
  }
}
