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

  fileprivate func changesSuspension(of term: Term) -> Bool {
    let states =
      questions.isEmpty ? [term.isSuspended] : questions.map(term.suspendedQuestions.contains)
    return isSuspended.map { states.contains(!$0) } ?? false
  }
}

extension Library {
  /// Changes terms as one step to undo. Those that move keep their order and their history.
  ///
  /// - Returns: How many were not so already.
  @discardableResult
  package func apply(_ edit: BulkEdit, to terms: [Term]) throws -> Int {
    guard !terms.isEmpty else { return 0 }
    return try undoably("the edit of \(terms.shortDescription)") {
      let target = try edit.deck.map { try findOrCreateDeck(named: $0).key }
      let changing = try present(terms).filter { term in
        (target ?? term.deck) != term.deck || edit.applied(to: term.wording) != term.wording
          || edit.changesSuspension(of: term)
      }
      try store.changeTerms(changing, in: \.deck) { term, writer in
        try reword(term, as: edit.applied(to: term.wording), by: writer)
        guard let isSuspended = edit.isSuspended else { return }
        if edit.questions.isEmpty { try store.setSuspended(term.key, isSuspended) }
      }
      for term in changing {
        for question in edit.questions {
          try setSuspended(question, of: term, edit.isSuspended == true)
        }
      }
      if let target { try move(changing.filter { $0.deck != target }, to: target) }
      return changing.count
    }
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
