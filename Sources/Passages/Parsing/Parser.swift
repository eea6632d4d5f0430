import Glibc

/// Weighs the candidates of each word by the words around it, and then again as those grow clearer.
struct Parser {
  /// Is told each candidate's cues as it is weighed: the sweep, the word, the candidate, the cues.
  typealias Observer = (Int, Int, Candidate, [Cue]) -> Void

  /// A fourth sweep changes next to nothing.
  private static let sweeps = 3

  private let words: [[Candidate]]
  private let weights: Weights
  private var beliefs: Beliefs

  /// Every word has at least one candidate.
  init(_ words: [[Candidate]], pauses: [Float], weights: Weights) {
    self.words = words
    self.weights = weights
    beliefs = Beliefs(words, pauses: pauses)
  }

  /// The chance of each candidate of each word.
  mutating func parse(observer: Observer?) -> [[Float]] {
    for sweep in 0..<Self.sweeps {
      for word in words.indices {
        weigh(word) { observer?(sweep, word, $0, $1()) }
      }
    }
    return words.indices.map { beliefs.all[beliefs.candidates(of: $0)].map(\.chance) }
  }

  private mutating func weigh(_ word: Int, report: (Candidate, () -> [Cue]) -> Void) {
    let range = beliefs.candidates(of: word)
    // A word without a choice or a case has nothing to learn, and nothing to pass on.
    guard range.count > 1 || words[word][0].shape.hasCase else { return }
    let surroundings = Surroundings(of: word, in: beliefs)
    let preposition = OpenPreposition(before: word, in: beliefs)
    let clause = range.count > 1 ? Clause(surroundings, after: preposition, in: beliefs) : nil
    let narrative =
      beliefs.possible[word].contains(.finite) ? Narrative(around: word, in: beliefs) : nil
    var cues: [Cue] = []
    cues.reserveCapacity(Cue.ruleCount)
    for (index, candidate) in zip(range, words[word]) {
      let shape = candidate.shape
      let agreement = Agreement(of: shape, surroundings, in: beliefs)
      beliefs.all[index].attachment = agreement.attachment
      guard let clause else { break }
      cues.removeAll(keepingCapacity: true)
      agreement.addCues(to: &cues)
      clause.addCues(for: shape, to: &cues)
      if shape.traits.contains(.finite) { narrative?.addCues(for: shape, in: beliefs, to: &cues) }
      addCuesOfKind(for: shape, at: word, to: &cues)
      let score =
        candidate.score + weights.score(of: clause.cues, for: shape)
        + weights.score(of: cues, for: shape)
      beliefs.all[index].chance = score
      beliefs.all[index].apart = cues.reduce(score) {
        Cue.Rule.agreement.contains($1.row) ? $0 - weights.weight(of: $1, for: shape) : $0
      }
      report(candidate) { candidate.cues + clause.cues + cues }
    }
    if clause != nil { turnScoresIntoChances(in: range) }
    beliefs.sumTraits(of: word)
    beliefs.governed[word] = beliefs.all[range].reduce(0) {
      $0 + $1.chance * preposition.government(of: $1.shape)
    }
  }

  private func addCuesOfKind(for shape: Shape, at word: Int, to cues: inout [Cue]) {
    if shape.traits.contains(.modifier) || shape.traits.contains(.relative) {
      cues.note(
        .embracesPreposition, if: OpenPreposition.isEmbraced(by: shape, at: word, in: beliefs))
    }
    if shape.traits.contains(.preposition) {
      OpenPreposition.addCues(for: shape, at: word, in: beliefs, to: &cues)
    } else if shape.traits.contains(.relative) {
      cues.note(.hasAntecedent, Agreement.antecedent(of: shape, at: word, in: beliefs))
    }
  }

  private mutating func turnScoresIntoChances(in range: Range<Int>) {
    var top = (chance: -Float.infinity, apart: -Float.infinity)
    for belief in beliefs.all[range] {
      top = (max(top.chance, belief.chance), max(top.apart, belief.apart))
    }
    var total: (chance: Float, apart: Float) = (0, 0)
    for index in range {
      beliefs.all[index].chance = expf(beliefs.all[index].chance - top.chance)
      beliefs.all[index].apart = expf(beliefs.all[index].apart - top.apart)
      total = (total.chance + beliefs.all[index].chance, total.apart + beliefs.all[index].apart)
    }
    for index in range {
      beliefs.all[index].chance /= total.chance
      beliefs.all[index].apart /= total.apart
    }
  }
}
