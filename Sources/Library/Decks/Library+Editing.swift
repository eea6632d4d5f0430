import Lexicon
import Study
import WordStore

extension Library {
  /// Adds a word that the user typed at the end of its lesson.
  @discardableResult
  package func add(_ word: Wording, to deck: Deck.Key) throws -> Term.Key {
    let word = try Self.cleaned(word)
    return try undoably("the adding of “\(word.shortName)”") {
      guard try store.deck(deck) != nil else { throw LibraryError.deckIsGone }
      return try store.changeTerms(in: deck) { try $0.insert(word) }
    }
  }

  /// Adds a word to the deck of a name, which is made if need be, or else to the current one.
  /// A deck that has that very text, or the word that it stands for, is left alone.
  package func addIfMissing(_ word: Wording, toDeckNamed name: String?) throws -> (
    deck: Deck, isNew: Bool
  ) {
    let word = try Self.cleaned(word)
    return try undoably("the adding of “\(word.shortName)”") {
      let deck = try name.map(findOrCreateDeck) ?? deck(named: nil)
      let linked = self.word(of: word)?.id
      var isNew = try !(linked.map(store.terms(linkedTo:)) ?? []).contains { $0.deck == deck.key }
      try store.forEachTerm(in: deck.key, matching: Query(word.latin)) {
        if $0.latin == word.latin, $0.meaning == word.meaning { isNew = false }
      }
      if isNew { try add(word, to: deck.key) }
      return (deck, isNew)
    }
  }

  /// Changes a term's text, and if given its suspension, and keeps its history.
  package func edit(_ term: Term, to word: Wording, isSuspended: Bool? = nil) throws {
    let word = try Self.cleaned(word)
    try undoably("the edit of \([term].shortDescription)") {
      try store.changeTerms(present([term]), in: \.deck) { try reword($0, as: word, by: $1) }
      if let isSuspended { try store.setSuspended(term.key, isSuspended) }
    }
  }

  package func delete(_ term: Term) throws {
    try delete([term])
  }

  /// Deletes terms. Their words keep the memory.
  package func delete(_ terms: [Term]) throws {
    try undoably("the deletion of \(terms.shortDescription)") {
      try store.changeTerms(present(terms), in: \.deck, remove)
    }
  }

  /// The terms as they are now: a sync or another program may have moved or deleted them.
  func present(_ terms: [Term]) throws -> [Term] {
    try terms.compactMap { try store.term($0.key) }
  }

  /// No later import overwrites the change.
  func reword(_ term: Term, as word: Wording, by writer: TermWriter) throws {
    guard term.wording != word else { return }
    var changed = term
    if !term.origin.isEdited {
      changed.origin.beforeEdit = Origin.Listing(latin: term.latin, meaning: term.meaning)
    }
    changed.wording = word
    try writer.update(changed)
    if term.lesson != word.lesson { try writer.moveToEnd(term.key) }
  }

  /// Takes a term out of its deck, to which no new version of its list brings it back.
  func remove(_ term: Term, by writer: TermWriter) throws {
    if try store.deckKey(.bundledDeck) == term.deck {
      try store.rememberDeletion(ofID: term.id, from: term.deck)
    }
    if term.origin.file != nil {
      try store.rememberDeletion(ofID: term.listing.rowID, from: term.deck)
    }
    try writer.delete(term.key)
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
