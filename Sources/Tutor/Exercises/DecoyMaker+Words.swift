import Latin
import Lexicon
import Study

extension DecoyMaker {
  private struct Candidate {
    let lead: String
    let meaning: String
    var linked: LinkedTerm?
  }

  /// A beginner may have met the lexicon's words up to this rank.
  private static let commonRank = 1000

  /// Words that mean something else: those of the same part of speech first, and the deck's before
  /// the lexicon's.
  func words(among neighbours: [LinkedTerm], using generator: inout some RandomNumberGenerator)
    -> [Decoy]
  {
    let own = exercise.linked
    let kind = own.entry.partOfSpeech
    let meanings = own.word?.senses.flatMap { $0.glosses + $0.synonyms } ?? []
    let ownKey = MeaningKey(own.term.meaning, synonyms: meanings)
    var taken: Set = [Spelling.folded(own.entry.lead)]
    var decoys: [Decoy] = []
    func take(_ candidates: @autoclosure () -> [Candidate]) {
      guard decoys.count < MultipleChoice.size - 1 else { return }
      for other in candidates() where decoys.count < MultipleChoice.size - 1 {
        let text = exercise.question == .meaning ? other.meaning : other.lead
        guard !(other.linked?.meaningKey ?? MeaningKey(other.meaning)).sharesSense(with: ownKey),
          taken.isDisjoint(with: [text, other.lead].map(Spelling.folded))
        else { continue }
        taken.formUnion([text, other.lead].map(Spelling.folded))
        let remark = Verdict.naming(other.lead, meaning: other.meaning)
        decoys.append(Decoy(text: text, remark: remark, term: other.linked?.term))
      }
    }
    let listed = neighbours.filter { !$0.isSameWord(as: own) }.shuffled(using: &generator)
      .map { Candidate(lead: $0.entry.lead, meaning: $0.term.meaning, linked: $0) }
    take(listed.filter { $0.linked?.entry.partOfSpeech == kind })
    // The lexicon's meanings would stand out in a list that is not in English.
    if own.senses.isEmpty { take(listed) }
    take(Self.commonWords(kind).shuffled(using: &generator))
    take(listed)
    take(Self.commonWords(.noun).shuffled(using: &generator))
    return decoys
  }

  private static func commonWords(_ kind: PartOfSpeech?) -> [Candidate] {
    Lexicon.builtIn.allWords.filter { $0.rank <= commonRank && $0.partOfSpeech == kind }
      .map { Candidate(lead: $0.headword, meaning: $0.meaning) }
  }
}
