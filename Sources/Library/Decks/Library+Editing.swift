import Study
import WordStore

extension Library {
  /// Adds a word that the user typed at the end of its lesson.
  @discardableResult
  package func add(_ word: Wording, to deck: Deck.Key) throws -> Term.Key {
    let word = try Self.cleaned(word)
    return try store.changeTerms(in: deck) { try $0.insert(word) }
  }

  /// Changes a term's text and keeps its history. No later import overwrites the change.
  package func edit(_ term: Term, to word: Wording) throws {
    let word = try Self.cleaned(word)
    try store.changeTerms(in: term.deck) { writer in
      guard var term = try store.term(term.key), term.wording != word else { return }
      let changesLesson = term.lesson != word.lesson
      if !term.origin.isEdited {
        term.origin.beforeEdit = Origin.Listing(latin: term.latin, meaning: term.meaning)
      }
      term.wording = word
      try writer.update(term)
      if changesLesson { try writer.moveToEnd(term.key) }
    }
  }

  /// Changes a term's text and its suspension as one.
  package func edit(_ term: Term, to word: Wording, isSuspended: Bool) throws {
    try store.write {
      try edit(term, to: word)
      try store.setSuspended(term.key, isSuspended)
    }
  }

  /// Deletes a term. Its word keeps the memory.
  package func delete(_ term: Term) throws {
    try store.changeTerms(in: term.deck) { writer in
      if try store.deckKey(.bundledDeck) == term.deck {
        try store.rememberDeletion(ofID: term.id, from: term.deck)
      }
      if term.origin.file != nil {
        try store.rememberDeletion(ofID: term.listing.rowID, from: term.deck)
      }
      try writer.delete(term.key)
    }
  }

  private static func cleaned(_ word: Wording) throws -> Wording {
    let latin = try TypedText.required(word.latin, as: "Latin")
    guard let meaning = TypedText.optional(word.meaning) else {
      throw LibraryError.blank(field: "meaning")
    }
    return Wording(
      latin: latin, meaning: meaning,
      lesson: word.lesson.flatMap { TypedText.optional($0.name) }.map { Lesson($0) },
      partOfSpeech: word.partOfSpeech, note: word.note.flatMap(TypedText.optional),
      tags: word.tags.compactMap(TypedText.optional))
  }
}
