import Latin
import Study

/// One word of the language: the terms that stand for it in the decks, or a dictionary's entry.
package struct Lemma: Sendable {
  /// What tells one word from another.
  package enum Identity: Hashable, Sendable {
    case term(Term.Key)
    case dictionary(entry: String)
  }

  package let id: Identity
  /// The text to show, which is that of the current deck if the word is in it.
  package let wording: Wording
  package let entry: Entry
  /// The word's terms in all decks; none for a word from the dictionary.
  package let terms: [Term]
  /// A rough measure of how common the word is, by which rival readings are ordered.
  let frequency: Double

  /// The word as each deck has it, without repeats.
  package var wordings: [Wording] {
    terms.map(\.wording).reduce(into: [wording]) { wordings, next in
      if !wordings.contains(where: { $0.latin == next.latin && $0.meaning == next.meaning }) {
        wordings.append(next)
      }
    }
  }

  package var isFromDictionary: Bool { terms.isEmpty }
  var isProperName: Bool { entry.headword.first?.isUppercase ?? false }
}

/// One reading of a written word: whose form it is, and which.
package struct Match: Sendable {
  package let lemma: Lemma
  package let analysis: Analysis

  var likelihood: Double { lemma.frequency * analysis.likelihood }
}
