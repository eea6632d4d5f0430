import Latin
import Lexicon
import Study

/// A term with what is known of its word.
package struct LinkedTerm: Sendable {
  package let term: Term
  package let entry: Entry
  /// Nil where the lexicon is not sure which word it is.
  package let word: Word?

  package init(_ term: Term, entry: Entry, word: Word?) {
    self.term = term
    self.entry = entry
    self.word = word
  }

  /// The word's senses that the term's meaning names. There are none if it is not in English.
  var senses: [Word.Sense] {
    guard let all = word?.senses else { return [] }
    let named = Sense.list(in: term.meaning).flatMap { own in
      // A gloss tells senses apart better than a synonym, which several may share.
      let glossed = all.filter { own.isAmong($0.glosses) }
      return glossed.isEmpty ? all.filter { own.isAmong($0.synonyms) } : glossed
    }
    return all.filter(named.contains)
  }

  /// The term's meanings, and the lexicon's other words for the same senses.
  var meaningKey: MeaningKey {
    MeaningKey(term.meaning, of: entry, synonyms: senses.flatMap { $0.glosses + $0.synonyms }) {
      own in
      guard let word, word.partOfSpeech == .preposition else { return [] }
      let governed = word.senses.filter { own.isAmong($0.glosses + $0.synonyms) }.flatMap(\.governs)
      return Phrase.tags(in: governed.flatMap(Phrase.words))
    }
  }

  func isSameWord(as other: LinkedTerm) -> Bool {
    if let word, let others = other.word { return word.id == others.id }
    return entry.lemmaKey == other.entry.lemmaKey
  }
}
