/// The tense and person of the finite verbs around a word, in its own sentence or the next. They
/// tell *venit* from *vēnit*, and *dīcam* "I shall say" from "let me say".
struct Narrative {
  private static let tenses: [Trait] = [.present, .perfect, .past, .future]
  private static let persons: [Trait] = [.first, .second, .thirdSingular, .thirdPlural]
  private static let farthest = 30
  /// Each verb counts half as much as the one before it.
  private static let fading: Float = 0.5

  private var verbs: [(word: Int, share: Float)] = []

  init(around word: Int, in beliefs: Beliefs) {
    for step in [-1, 1] {
      var share = Self.fading
      let end =
        step < 0 ? max(0, word - Self.farthest) : min(beliefs.wordCount - 1, word + Self.farthest)
      for other in stride(from: word + step, through: end, by: step) {
        let chance = beliefs[other, .finite]
        guard chance > 0 else { continue }
        verbs.append((other, share * chance))
        share *= 1 - Self.fading * chance
      }
    }
  }

  func addCues(for shape: Shape, in beliefs: Beliefs, to cues: inout [Cue]) {
    func share(of trait: Trait?) -> Float {
      guard let trait else { return 0 }
      return verbs.reduce(0) { $0 + $1.share * beliefs[$1.word, trait] }
    }
    let tense = Self.tenses.first(where: shape.traits.contains)
    // A story in the perfect has imperfects and pluperfects too.
    cues.note(.sameTense, share(of: tense) + (tense == .perfect ? share(of: .past) : 0))
    cues.note(.samePerson, share(of: Self.persons.first(where: shape.traits.contains)))
  }
}
