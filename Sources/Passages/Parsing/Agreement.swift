import Glibc

/// How one candidate goes with the words around it: in agreement, in a list, or as their rival.
struct Agreement {
  private(set) var attachment = Beliefs.Attachment()

  private var beside: (previous: Float, next: Float, acrossOne: Float) = (0, 0, 0)
  private var (nearby, unattached, participle, modifier): (Float, Float, Float, Float) = (
    0, 0, 0, 0
  )
  private var possible: (anywhere: Float, beside: Float) = (0, 0)
  private var (apposition, rival, sameCase, sameKind): (Float, Float, Float, Float) = (0, 0, 0, 0)

  /// Makes even a faint chance of agreement count, on a scale of logarithms.
  private static let magnification: Float = 20
  /// An antecedent is seldom further back than this.
  private static let farthestAntecedent = 5
  /// What each word between them leaves of its claim, so that the nearest that fits wins.
  private static let antecedentFading: Float = 0.8

  init(of shape: Shape, _ surroundings: Surroundings, in beliefs: Beliefs) {
    // Only words in the same case or mood have anything to do with one another.
    for other in surroundings.neighbours
    where shape.caseOrMood.map(beliefs.possible[other.word].contains) ?? true {
      compare(shape, at: surroundings.word, with: other, in: beliefs)
    }
  }

  func addCues(to cues: inout [Cue]) {
    cues.note(.agreesWithPrevious, beside.previous)
    cues.note(.agreesWithNext, beside.next)
    cues.note(.agreesAcrossOne, beside.acrossOne)
    cues.note(.agreesNearby, nearby)
    cues.note(.couldAgree, log1pf(Self.magnification * possible.anywhere))
    cues.note(.couldAgreeBeside, log1pf(Self.magnification * possible.beside))
    cues.note(.agreesWithUnattached, unattached)
    cues.note(.agreesWithParticiple, participle)
    cues.note(.agreesWithModifier, modifier)
    cues.note(.inApposition, apposition)
    cues.note(.joinedToSameCase, sameCase)
    cues.note(.joinedToSameKind, sameKind)
    cues.note(.hasRival, rival)
  }

  /// The chance that a word shortly before a relative pronoun has its gender and number.
  static func antecedent(of shape: Shape, at word: Int, in beliefs: Beliefs) -> Float {
    var (best, reach): (Float, Float) = (0, 1)
    for other in (max(0, word - farthestAntecedent)..<word).reversed() {
      var chance: Float = 0
      for belief in beliefs.all[beliefs.candidates(of: other)]
      where belief.shape.traits.contains(.head) && belief.shape.concord & shape.concord != 0 {
        chance += belief.chance
      }
      best = max(best, reach * chance)
      reach *= antecedentFading
    }
    return best
  }

  @inline(__always)
  private mutating func compare(
    _ shape: Shape, at word: Int, with other: Surroundings.Neighbour, in beliefs: Beliefs
  ) {
    var (agrees, could, free, isParticiple): (Float, Float, Float, Float) = (0, 0, 0, 0)
    var (alike, heads, inCase, ofKind): (Float, Float, Float, Float) = (0, 0, 0, 0)
    for index in beliefs.candidates(of: other.word)
    where beliefs.all[index].shape.inflection == shape.inflection {
      let belief = beliefs.all[index]
      let (own, traits) = (shape.traits, belief.shape.traits)
      inCase += belief.chance
      if belief.shape.kind == shape.kind { ofKind += belief.chance }
      let agree = shape.agrees(with: belief.shape)
      if agree, Self.modifies(own, traits) || Self.modifies(traits, own) {
        agrees += belief.chance
        could += belief.apart
        free += belief.chance * max(0, 1 - belief.attachment.strength(without: word))
        if traits.contains(.participle) { isParticiple += belief.chance }
      } else if agree, own.contains(.modifier), traits.contains(.modifier) {
        alike += belief.chance
      } else if shape.hasCase, traits.contains(.head) {
        heads += belief.chance
      }
    }
    guard inCase > 0 else { return }
    let bond = other.inPhrase
    if other.offset == -1 { beside.previous = bond * agrees }
    if other.offset == 1 { beside.next = bond * agrees }
    if abs(other.offset) == 2 { beside.acrossOne = max(beside.acrossOne, bond * agrees) }
    if abs(other.offset) == 1 {
      possible.beside += bond * could
      apposition = max(apposition, bond * heads)
    }
    attachment.add(bond * agrees, to: other.word)
    possible.anywhere += bond * could
    nearby = max(nearby, bond * agrees)
    unattached = max(unattached, bond * free)
    participle = max(participle, bond * isParticiple)
    modifier = max(modifier, bond * alike)
    if shape.hasCase { sameCase = max(sameCase, other.joined * inCase) }
    sameKind = max(sameKind, other.joined * ofKind)
    let isFree = (1 - other.joined) * (1 - beliefs.governed[other.word])
    rival = max(rival, other.inClause * heads * isFree)
  }

  /// A relative goes with a noun, as in *quā rē*, but not with a pronoun.
  private static func modifies(_ one: Traits, _ other: Traits) -> Bool {
    one.contains(.modifier)
      ? other.contains(.head) : one.contains(.relative) && other.contains(.noun)
  }
}
