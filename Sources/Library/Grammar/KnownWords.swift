import Latin
import Lexicon
import Study
import WordStore

/// The words that the user knows: those whose meaning is learnt in any deck, and those
/// marked as known.
struct KnownWords {
  private let marks: KnownMarks
  private let learntWords: Set<WordID>
  private let learntTerms: Set<Term.Key>

  init(in store: WordStore) throws {
    marks = try KnownMarks(in: store)
    let learnt = try store.termsWithLearntMeaning()
    learntWords = Set(learnt.compactMap(\.word))
    learntTerms = Set(learnt.map(\.key.term))
  }

  var isEmpty: Bool { marks.isEmpty && learntTerms.isEmpty }

  func contains(_ lemma: Lemma) -> Bool {
    isInReview(lemma) || marks.contains(lemma.word?.id, headword: lemma.entry.lemmaKey)
  }

  func isInReview(_ lemma: Lemma) -> Bool {
    lemma.word.map { learntWords.contains($0.id) }
      ?? lemma.terms.contains { learntTerms.contains($0.key) }
  }
}

extension WordStore {
  /// How many of the words that `body` adds to a deck the user knows already.
  func countKnownWords(addedBy body: () throws -> Void) throws -> Int {
    let words = try wordsAdded(by: body)
    let headwords = words.isEmpty ? [] : try knownHeadwords()
    return words.count { word, isKnown in
      isKnown
        || !headwords.isEmpty
          && Lexicon.builtIn.word(word).map { headwords.contains($0.entry.lemmaKey) } == true
    }
  }
}
