import Latin
import Lexicon
import Passages
import Study
import WordLists
import WordStore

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
    try setKnown(isKnown, terms: selection(of: deck, filter))
  }

  @discardableResult
  package func setKnown(_ isKnown: Bool, terms: [Term]) throws -> KnownChange {
    try setKnown(
      isKnown, terms.map { Mark(word: $0.word, headword: entry(of: $0.wording).lemmaKey) })
  }

  /// Marks the words of a list, one a line, or every word that is recognised in a running text.
  package func setKnown(_ isKnown: Bool, wordsOf text: String) throws -> KnownChange {
    let list = try? ListReader(calendar: calendar).read(Array(text.utf8), named: "")
    let whole = list.flatMap {
      $0.doubt == nil && $0.skipped.isEmpty ? $0.terms.map(\.wording) : nil
    }
    let lines = (whole ?? Self.wordings(onLinesOf: text)).map { ($0, entry($0.latin)) }
    let listed = lines.filter { $1.isInflected || !$1.headword.contains(" ") }
    guard listed.count * 2 > lines.count else {
      return try setKnown(isKnown, lemmas: Reading(Passage(text), in: self).words.map(\.lemma))
    }
    // A word that stands alone may be an inflected form.
    let found = try LookUp(listed.map(\.1).filter { !$0.isInflected }.map(\.headword), in: self)
    let marks = listed.map { wording, entry -> Mark in
      if let word = word(of: wording) { return Mark(word: word.id, headword: word.entry.lemmaKey) }
      let lemmas = entry.isInflected ? [] : found[entry.headword].map(\.lemma)
      let named = lemmas.filter { $0.entry.hasHeadword(entry.headword) }
      guard let lemma = named.first ?? lemmas.first else {
        return Mark(word: nil, headword: entry.lemmaKey)
      }
      // Where the list does not tell homographs apart, neither does the mark.
      let isSure = named.allSatisfy { $0.id == lemma.id }
      return Mark(word: isSure ? lemma.word?.id : nil, headword: lemma.entry.lemmaKey)
    }
    return try setKnown(isKnown, marks)
  }

  /// A list in which a line may lack its meaning, as one that is imported may not.
  private static func wordings(onLinesOf text: String) -> [Wording] {
    text.split(whereSeparator: \.isNewline).compactMap { line in
      let field = line.drop { $0.isWhitespace || $0 == "\"" }.prefix { !"\t;:\"–=".contains($0) }
      guard let latin = field.split(separator: " - ").first, latin.contains(where: \.isLetter)
      else { return nil }
      return Wording(
        latin: String(latin), meaning: String(line[latin.endIndex...].drop { !$0.isLetter }))
    }
  }

  /// The folded headwords of all that is marked as known, in order.
  package func markedHeadwords() throws -> [String] {
    try store.knownHeadwords().union(markedWords().values).sorted()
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

  /// The words of the lexicon that are marked as known, each with its folded headword.
  func markedWords() throws -> [WordID: String] {
    try store.knownWords().reduce(into: [:]) { $0[$1] = lexicon.word($1)?.entry.lemmaKey }
  }

  @discardableResult
  func setKnown(_ isKnown: Bool, lemmas: [Lemma]) throws -> KnownChange {
    try setKnown(isKnown, lemmas.map { Mark(word: $0.word?.id, headword: $0.entry.lemmaKey) })
  }

  private struct Mark {
    let word: WordID?
    let headword: String
  }

  private func setKnown(_ isKnown: Bool, _ marks: [Mark]) throws -> KnownChange {
    try undoably(isKnown ? "the marking of known words" : "the unmarking of known words") {
      let before = try KnownMarks(in: store)
      let all = Dictionary(grouping: marks) { $0.word?.rawValue ?? " \($0.headword)" }.values
      let changing = all.map { $0[0] }.filter {
        before.contains($0.word, headword: $0.headword) != isKnown
      }
      try store.setKnown(isKnown, words: changing.compactMap(\.word))
      // A mark by headword fits every word that is spelt so, and has to go as well.
      try store.setKnown(
        isKnown, headwords: changing.filter { !isKnown || $0.word == nil }.map(\.headword))
      return KnownChange(named: all.count, changed: changing.count)
    }
  }
}
