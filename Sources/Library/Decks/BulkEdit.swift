import Study
import WordStore

/// What to do to each of many terms. Whatever is nil or empty stays as it is.
package struct BulkEdit: Equatable, Sendable {
  /// The name of a deck, which is made if there is none.
  package var deck: String?
  /// The name of a lesson; a blank one takes the terms out of theirs.
  package var lesson: String?
  package var addedTags: [String]
  package var removedTags: [String]
  package var isSuspended: Bool?
  /// The questions that `isSuspended` is about. With none, it is about the whole term.
  package var questions: [Question] = []

  /// Tags are written with commas between them.
  package init(
    deck: String? = nil, lesson: String? = nil, addingTags: String = "", removingTags: String = "",
    isSuspended: Bool? = nil
  ) {
    func tags(_ text: String) -> [String] {
      text.split { $0 == "," || $0.isNewline }.compactMap { TypedText.optional(String($0)) }
    }
    self.deck = deck
    self.lesson = lesson
    addedTags = tags(addingTags)
    removedTags = tags(removingTags)
    self.isSuspended = isSuspended
  }

  /// Tags that differ only in case are one, as they are for a filter.
  package func applied(to word: Wording) -> Wording {
    var word = word
    if let lesson {
      word.lesson = (try? TypedText.required(lesson, as: "lesson")).map { Lesson($0) }
    }
    word.tags.removeAll { tag in removedTags.contains { $0.lowercased() == tag.lowercased() } }
    for tag in addedTags where !word.tags.contains(where: { $0.lowercased() == tag.lowercased() }) {
      word.tags.append(tag)
    }
    return word
  }
}

extension Library {
  /// Changes terms as one step to undo. Those that move keep their order and their history.
  ///
  /// - Returns: Those that were not so already.
  @discardableResult
  package func apply(_ edit: BulkEdit, to terms: [Term]) throws -> [Term] {
    guard !terms.isEmpty else { return [] }
    return try undoably("the edit of \(terms.shortDescription)") {
      let target = try edit.deck.map { try findOrCreateDeck(named: $0).key }
      let changing = try present(terms).filter { term in
        try (target ?? term.deck) != term.deck || edit.applied(to: term.wording) != term.wording
          || changesSuspension(edit, of: term)
      }
      try store.changeTerms(changing, in: \.deck) { term, writer in
        try reword(term, as: edit.applied(to: term.wording), by: writer)
      }
      for term in changing { try changeSuspension(edit, of: term) }
      if let target { try move(changing.filter { $0.deck != target }, to: target) }
      return changing
    }
  }

  private func changesSuspension(_ edit: BulkEdit, of term: Term) throws -> Bool {
    guard let isSuspended = edit.isSuspended else { return false }
    guard !edit.questions.isEmpty else { return term.isSuspended != isSuspended }
    return try terms(sharingWordWith: term).contains { term in
      edit.questions.contains { term.suspendedQuestions.contains($0) != isSuspended }
    }
  }

  private func changeSuspension(_ edit: BulkEdit, of term: Term) throws {
    guard let isSuspended = edit.isSuspended else { return }
    guard !edit.questions.isEmpty else { return try store.setSuspended(term.key, isSuspended) }
    for question in edit.questions { try setSuspended(question, of: term, isSuspended) }
  }

  private func move(_ terms: [Term], to deck: Deck.Key) throws {
    try store.changeTerms(terms, in: \.deck, remove)
    try store.changeTerms(in: deck) { writer in
      for term in terms {
        try writer.revive(term.key)
        try writer.moveToEnd(term.key)
      }
    }
  }
}
