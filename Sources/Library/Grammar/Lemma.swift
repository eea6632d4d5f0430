import Latin
import Lexicon
import Study
import Synchronization

/// What a form is looked up under: a word of the lexicon, of the decks alone, or of an outside
/// dictionary. It is a class because all the readings of a text share a few of them.
package final class Lemma: Sendable {
  /// What tells one word from another.
  package enum Identity: Hashable, Sendable {
    case word(WordID)
    /// A word outside the lexicon is known by its headword and by how it inflects.
    case other(key: String, inflectionClass: String?)
  }

  /// About that of the lexicon's rarest words, below which all others rank.
  private static let frequencyOfOthers = 2e-6

  package let id: Identity
  package let word: Word?
  /// The text to show, which is that of the first term.
  package let wording: Wording
  /// The word's terms in all decks, the current deck's first.
  package let terms: [Term]
  /// The name of the outside dictionary that it comes from.
  package let dictionary: String?
  /// Roughly what share of running words are forms of it, by which rival readings are ordered.
  package let frequency: Double
  private let readHeadword = Mutex<String?>(nil)

  init(_ word: Word, terms: [Term]) {
    (id, self.word, self.terms, dictionary) = (.word(word.id), word, terms, nil)
    wording = terms.first?.wording ?? Wording(word)
    frequency = word.frequency
  }

  /// Terms that link to nothing, of which there is at least one.
  init(_ id: Identity, terms: [Term]) {
    (self.id, word, wording, self.terms, dictionary) = (id, nil, terms[0].wording, terms, nil)
    frequency = Self.frequencyOfOthers
  }

  init(_ definition: Definition, from dictionary: String) {
    wording = Wording(
      latin: definition.latin, meaning: definition.meaning, partOfSpeech: definition.partOfSpeech)
    id = Identity(Entry(definition.latin, partOfSpeech: definition.partOfSpeech))
    (word, terms, self.dictionary) = (nil, [], dictionary)
    frequency = Self.frequencyOfOthers * definition.commonness
  }

  /// The entry of `wording`. It is read afresh each time.
  package var entry: Entry { Lexicon.builtIn.entry(of: wording) }

  /// That of `entry`, which is read once, and not at all for the lexicon's own text.
  package var headword: String {
    readHeadword.withLock { known in
      let headword =
        known ?? word.flatMap { $0.latin == wording.latin ? $0.headword : nil } ?? entry.headword
      known = headword
      return headword
    }
  }

  /// The word as each deck has it, without repeats.
  package var wordings: [Wording] {
    terms.map(\.wording).reduce(into: [wording]) { wordings, next in
      if !wordings.contains(where: { $0.latin == next.latin && $0.meaning == next.meaning }) {
        wordings.append(next)
      }
    }
  }

  package var isProperName: Bool { (word?.latin ?? wording.latin).first?.isUppercase ?? false }
}

extension Lemma.Identity {
  init(_ unlinked: Entry) {
    self = .other(key: unlinked.lemmaKey, inflectionClass: unlinked.inflectionClass)
  }
}

/// One reading of a written word: whose form it is, and which.
package struct Match: Sendable {
  package let lemma: Lemma
  package let analysis: Analysis

  var likelihood: Double { lemma.frequency * analysis.likelihood }
}
