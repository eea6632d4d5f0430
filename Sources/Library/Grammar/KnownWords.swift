import Latin
import Study
import WordStore

/// The words that the user knows: those whose meaning is learnt in any deck, and those
/// marked as known.
struct KnownWords {
  private let marked: Set<String>
  private let inReview: Set<Term.Key>

  init(in store: WordStore) throws {
    marked = try store.knownHeadwords()
    inReview = Set(try store.termsWithLearntMeaning().map(\.key.term))
  }

  var isEmpty: Bool { marked.isEmpty && inReview.isEmpty }

  func contains(_ lemma: Lemma) -> Bool {
    isInReview(lemma) || marked.contains(lemma.entry.lemmaKey)
  }

  func isInReview(_ lemma: Lemma) -> Bool { lemma.terms.contains { inReview.contains($0.key) } }
}

/// How many words were named, and for how many of them the mark changed.
package struct KnownChange: Equatable, Sendable {
  package let named: Int
  package let changed: Int
}

extension Library {
  /// Marks the selected words of a deck as known, or takes the mark away.
  @discardableResult
  package func setKnown(_ isKnown: Bool, in deck: Deck, _ filter: TermFilter) throws -> KnownChange
  {
    var headwords: Set<String> = []
    try store.forEachTerm(in: deck.key, filter) { headwords.insert(entry(of: $0.wording).lemmaKey) }
    guard !headwords.isEmpty else {
      throw LibraryError.emptySelection(deck: deck.name, lessons: try lessons(of: deck).map(\.name))
    }
    return try setKnown(isKnown, headwords: headwords)
  }

  /// Marks the words of a list, one a line, or every word that is recognised in a running text.
  package func setKnown(_ isKnown: Bool, wordsOf text: String) throws -> KnownChange {
    let entries = text.split(whereSeparator: \.isNewline).compactMap { line -> Entry? in
      let field = line.drop { $0.isWhitespace || $0 == "\"" }.prefix { !"\t;:\"–=".contains($0) }
      let latin = field.split(separator: " - ").first.map(String.init) ?? ""
      return latin.contains(where: \.isLetter) ? entry(latin) : nil
    }
    let listed = entries.filter { $0.isInflected || !$0.headword.contains(" ") }
    guard listed.count * 2 > entries.count else {
      let words = try Reading(Passage(text), in: self).words
      return try setKnown(isKnown, headwords: Set(words.map(\.lemma.entry.lemmaKey)))
    }
    // A word that stands alone may be an inflected form.
    let found = try LookUp(listed.filter { !$0.isInflected }.map(\.headword), in: self)
    let headwords = listed.map { entry in
      let lemmas = entry.isInflected ? [] : found[entry.headword].map(\.lemma.entry)
      return (lemmas.first { $0.hasHeadword(entry.headword) } ?? lemmas.first ?? entry).lemmaKey
    }
    return try setKnown(isKnown, headwords: Set(headwords))
  }

  /// Whether to offer to mark whole lessons: once, and only to a reader who starts from nothing.
  package func takeOfferToMarkKnown(for reading: Reading) throws -> Bool {
    let offered = WordStore.Property("known.offered")
    guard reading.startsFromNothing, !store.isReadOnly, try store.value(of: offered) == nil,
      try currentDeck() != nil
    else { return false }
    try store.set(offered, to: "yes")
    return true
  }

  private func setKnown(_ isKnown: Bool, headwords: Set<String>) throws -> KnownChange {
    KnownChange(named: headwords.count, changed: try store.setKnown(isKnown, headwords: headwords))
  }
}
