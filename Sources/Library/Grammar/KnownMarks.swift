import Latin
import Study
import WordStore

/// The words that the user has marked as known: by the lexicon's word, or else by headword.
struct KnownMarks {
  let words: Set<WordID>
  let headwords: Set<String>

  init(in store: WordStore) throws {
    words = try store.knownWords()
    headwords = try store.knownHeadwords()
  }

  var isEmpty: Bool { words.isEmpty && headwords.isEmpty }

  /// Reading an entry takes time, so `headword` is asked only if a mark could fit it.
  func contains(_ word: WordID?, headword: @autoclosure () throws -> String?) rethrows -> Bool {
    try word.map(words.contains) == true
      || !headwords.isEmpty && headword().map(headwords.contains) == true
  }

  func contains(_ card: SharedCard, in library: Library) throws -> Bool {
    try contains(
      card.word,
      headword: library.store.term(card.key.term).map { library.entry(of: $0.wording).lemmaKey })
  }
}
