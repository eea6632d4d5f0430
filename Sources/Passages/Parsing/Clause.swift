/// What the rest of its clause offers a word, or asks of it: a verb, a preposition, a free place.
struct Clause {
  /// The cues that hold for every candidate of the word, though they weigh differently for each.
  private(set) var cues: [Cue] = []

  /// The chances that the finite verb is in the third person singular, and plural.
  private var verbNumber: (singular: Float, plural: Float) = (0, 0)
  private var transitiveVerb: Float = 0
  /// The chances of another word as the subject, in each number, and as the object.
  private var subject: (singular: Float, plural: Float) = (0, 0)
  private var object: Float = 0
  /// The chances of a form of *sum* close by: finite in each number, and the infinitive.
  private var auxiliary: (singular: Float, plural: Float, infinitive: Float) = (0, 0, 0)
  private var mentions: (first: Float, second: Float) = (0, 0)
  private let preposition: OpenPreposition

  /// A verb mostly ends its clause, so one that has gone before has less claim to a word.
  private static let claimOfEarlierVerb: Float = 0.6
  /// The claim of having no verb at all, with which those of the verbs compete.
  private static let claimOfNoVerb: Float = 0.05

  private static let besideTraits =
    Trait.kinds + [
      .nominative, .genitive, .dative, .accusative, .ablative, .joiner, .sum, .passive,
      .comparative, .takesGenitive, .takesDative, .takesAblative, .takesInfinitive, .name,
    ]
  private static let clauseTraits: [Trait] = [
    .finite, .subjunctive, .imperative, .infinitive, .participle, .noun, .dative, .vocative, .sum,
    .opener, .wantsSubjunctive, .takesInfinitive, .reports, .takesDative, .takesAblative,
    .comparative, .agent, .second, .interjection,
  ]
  private static let verbTraits: [Trait] = [
    .infinitive, .imperative, .subjunctive, .first, .second, .sum, .transitive, .passive, .moves,
    .takesGenitive, .takesDative, .takesAblative, .takesInfinitive, .reports,
  ]

  init(_ surroundings: Surroundings, after preposition: OpenPreposition, in beliefs: Beliefs) {
    self.preposition = preposition
    cues.reserveCapacity(64)
    noteWordsBeside(surroundings.word, in: beliefs)
    noteOtherWords(surroundings, in: beliefs)
    noteVerb(surroundings, in: beliefs)
  }

  /// Adds the cues that depend on the candidate.
  func addCues(for shape: Shape, to cues: inout [Cue]) {
    let traits = shape.traits
    let isPlural = traits.contains(.plural)
    if shape.hasCase {
      preposition.addCues(for: shape, to: &cues)
      let free = 1 - preposition.government(of: shape)
      let agrees = isPlural ? verbNumber.plural : verbNumber.singular
      cues.note(.verbAgrees, agrees)
      cues.note(.verbDisagrees, isPlural ? verbNumber.singular : verbNumber.plural)
      cues.note(.verbWantsSubject, agrees * (1 - (isPlural ? subject.plural : subject.singular)))
      cues.note(.verbWantsObject, free * transitiveVerb * (1 - object))
      if traits.contains(.participle), !traits.contains(.present) {
        let finite =
          traits.contains(.nominative) ? (isPlural ? auxiliary.plural : auxiliary.singular) : 0
        let takesInfinitive = traits.contains(.nominative) || traits.contains(.accusative)
        cues.note(.makesCompoundTense, max(finite, takesInfinitive ? auxiliary.infinitive : 0))
      }
    } else if traits.contains(.governor) {
      cues.note(traits.contains(.transitive) ? .hasObject : .lacksObject, object)
      if traits.contains(.first) {
        cues.note(.personIsMentioned, mentions.first)
      } else if traits.contains(.second) {
        cues.note(.personIsMentioned, mentions.second)
      } else if traits.contains(.finite) {
        cues.note(.hasSubject, isPlural ? subject.plural : subject.singular)
        cues.note(.hasWrongSubject, isPlural ? subject.singular : subject.plural)
      }
    }
  }

  private mutating func noteWordsBeside(_ word: Int, in beliefs: Beliefs) {
    let (before, after) = (beliefs.pauses[word], beliefs.pauses[word + 1])
    cues.note(.opensClause, 1 - before)
    cues.note(.closesClause, 1 - after)
    for trait in Self.besideTraits {
      if before > 0 { cues.note(trait, at: .previous, before * beliefs[word - 1, trait]) }
      if after > 0 { cues.note(trait, at: .next, after * beliefs[word + 1, trait]) }
    }
  }

  private mutating func noteOtherWords(_ surroundings: Surroundings, in beliefs: Beliefs) {
    var present = Traits()
    for other in surroundings.neighbours {
      let (word, bond) = (other.word, other.inClause)
      present.formUnion(beliefs.possible[word])
      let (isSubject, isPlural) = (bond * beliefs[word, .subject], beliefs[word, .plural])
      subject.singular = max(subject.singular, isSubject * (1 - isPlural))
      subject.plural = max(subject.plural, isSubject * isPlural)
      object = max(object, bond * beliefs[word, .object] * (1 - beliefs.governed[word]))
      let isSum = other.inPhrase * beliefs[word, .sum]
      auxiliary.singular = max(auxiliary.singular, isSum * beliefs[word, .finite] * (1 - isPlural))
      auxiliary.plural = max(auxiliary.plural, isSum * isPlural)
      auxiliary.infinitive = max(auxiliary.infinitive, isSum * beliefs[word, .infinitive])
      mentions.first = max(mentions.first, bond * beliefs[word, .first])
      mentions.second = max(mentions.second, bond * beliefs[word, .second])
    }
    cues.note(.subject, at: .before, max(subject.singular, subject.plural))
    cues.note(.object, at: .before, object)
    for trait in Self.clauseTraits where present.contains(trait) {
      var (before, after): (Float, Float) = (0, 0)
      for other in surroundings.neighbours {
        let chance = other.inClause * beliefs[other.word, trait]
        if other.offset < 0 { before = max(before, chance) } else { after = max(after, chance) }
      }
      cues.note(trait, at: .before, before)
      cues.note(trait, at: .after, after)
    }
  }

  private mutating func noteVerb(_ surroundings: Surroundings, in beliefs: Beliefs) {
    var claims: [(word: Int, share: Float)] = []
    var (total, finite) = (Self.claimOfNoVerb, Self.claimOfNoVerb)
    for other in surroundings.neighbours where beliefs.possible[other.word].contains(.governor) {
      let word = other.word
      let claim = other.inClause * other.inClause * (other.offset < 0 ? Self.claimOfEarlierVerb : 1)
      claims.append((word, claim * beliefs[word, .governor]))
      total += claim * beliefs[word, .governor]
      finite += claim * beliefs[word, .finite]
      verbNumber.singular += claim * beliefs[word, .thirdSingular]
      verbNumber.plural += claim * beliefs[word, .thirdPlural]
    }
    verbNumber = (verbNumber.singular / finite, verbNumber.plural / finite)
    cues.note(.lacksVerb, Self.claimOfNoVerb / total)
    cues.note(.lacksFiniteVerb, Self.claimOfNoVerb / finite)
    for trait in Self.verbTraits {
      var chance: Float = 0
      for claim in claims { chance += claim.share * beliefs[claim.word, trait] / total }
      cues.note(trait, at: .verb, chance)
      if trait == .transitive { transitiveVerb = chance }
      if trait == .moves { cues.note(.afterMotion, chance * preposition.takesEitherCase) }
    }
  }
}
