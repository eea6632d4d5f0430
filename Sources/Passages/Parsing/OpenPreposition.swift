/// A preposition before a word that may still be waiting for its noun.
struct OpenPreposition {
  /// The chances of one for each case, straight before the word and at any distance.
  private var beside: (accusative: Float, ablative: Float) = (0, 0)
  private var open: (accusative: Float, ablative: Float) = (0, 0)

  /// Few prepositions stand further from their noun than *in summō omnium perīculō*.
  private static let farthest = 4
  private static let cases: [(governs: Trait, case: Trait)] = [
    (.governsAccusative, .accusative), (.governsAblative, .ablative),
  ]
  /// How readily a preposition reaches over a word with each trait.
  private static let passable: [(trait: Trait, share: Float)] = [
    (.genitive, 0.9), (.modifier, 0.75), (.adverb, 0.4), (.coordinator, 0.3),
  ]

  init(before word: Int, in beliefs: Beliefs) {
    var reach: Float = 1
    for other in (max(0, word - Self.farthest)..<word).reversed() {
      reach *= beliefs.pauses[other + 1]
      let leads = reach * (1 - beliefs[other, .followsItsNoun])
      open.accusative += leads * beliefs[other, .governsAccusative]
      open.ablative += leads * beliefs[other, .governsAblative]
      if other == word - 1 { beside = open }
      reach *= Self.passable.reduce(0) { max($0, $1.share * beliefs[other, $1.trait]) }
    }
  }

  /// The chance of one such as *in*, whose case depends on the verb.
  var takesEitherCase: Float { min(open.accusative, open.ablative) }

  func government(of shape: Shape) -> Float { min(1, Self.chance(for: shape, in: open)) }

  func addCues(for shape: Shape, to cues: inout [Cue]) {
    let (near, any) = (Self.chance(for: shape, in: beside), government(of: shape))
    cues.note(.followsPreposition, near)
    cues.note(.inPrepositionalPhrase, any - near)
    cues.note(.defiesPreposition, max(open.accusative, open.ablative) - any)
    cues.note(.afterEitherCase, takesEitherCase)
  }

  /// The cues for reading a word as a preposition itself.
  static func addCues(for shape: Shape, at word: Int, in beliefs: Beliefs, to cues: inout [Cue]) {
    if shape.traits.contains(.followsItsNoun) {
      let precedes = word > 0 ? beliefs.pauses[word] * beliefs[word - 1, .genitive] : 0
      return cues.note(.genitivePrecedes, precedes)
    }
    var (reach, follows, could): (Float, Float, Float) = (1, 0, 0)
    for other in word + 1..<min(beliefs.wordCount, word + farthest) {
      reach *= beliefs.pauses[other]
      for (needs, noun) in cases
      where shape.traits.contains(needs) {
        follows = max(follows, reach * beliefs[other, noun])
        if beliefs.possible[other].contains(noun) { could = max(could, reach) }
      }
      reach *= passable.reduce(0) { max($0, $1.share * beliefs[other, $1.trait]) }
    }
    cues.note(.objectFollows, follows)
    cues.note(.objectCouldFollow, could)
  }

  /// Whether an adjective may stand before a preposition that governs its noun: *magnā cum cūrā*.
  static func isEmbraced(by shape: Shape, at word: Int, in beliefs: Beliefs) -> Bool {
    guard word + 2 < beliefs.wordCount, beliefs.pauses[word + 1] == 1, beliefs.pauses[word + 2] == 1
    else { return false }
    let next = beliefs.possible[word + 1]
    let isGoverned = cases.contains { next.contains($0.governs) && shape.traits.contains($0.case) }
    return isGoverned
      && beliefs.all[beliefs.candidates(of: word + 2)].contains {
        $0.shape.traits.contains(.noun) && $0.shape.agrees(with: shape)
      }
  }

  private static func chance(for shape: Shape, in chances: (accusative: Float, ablative: Float))
    -> Float
  {
    shape.traits.contains(.accusative)
      ? chances.accusative : shape.traits.contains(.ablative) ? chances.ablative : 0
  }
}
