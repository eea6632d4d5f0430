/// What the parser believes, so far, about each word of some sentences.
struct Beliefs {
  /// The standing of one candidate.
  struct Belief {
    let shape: Shape
    var chance: Float
    /// Its chance if agreement is left aside. Two words that are judged by this cannot talk each
    /// other into a case for which nothing else speaks.
    var apart: Float
    var attachment = Attachment()
  }

  /// How firmly a candidate agrees with its best partner, and with its next best.
  struct Attachment {
    private var partner = -1
    private var best: Float = 0
    private var second: Float = 0

    mutating func add(_ strength: Float, to word: Int) {
      second = max(second, min(best, strength))
      if strength > best { (partner, best) = (word, strength) }
    }

    func strength(without word: Int) -> Float { word == partner ? second : best }
  }

  /// How much of the bond between two words crosses the punctuation before each, and the end.
  let pauses: [Float]
  /// The candidates of all the words, one after another.
  var all: [Belief] = []
  /// The chance that a preposition governs each word.
  var governed: [Float]
  /// The traits that any candidate of each word has.
  private(set) var possible: [Traits] = []
  private var starts = [0]
  private var chances: [Float]

  init(_ words: [[Candidate]], pauses: [Float]) {
    self.pauses = pauses + [0]
    governed = Array(repeating: 0, count: words.count)
    chances = Array(repeating: 0, count: words.count * Trait.count)
    for (word, candidates) in words.enumerated() {
      let total = candidates.reduce(0) { $0 + $1.likelihood }
      var traits = Traits()
      for candidate in candidates {
        let chance = candidate.likelihood / total
        all.append(Belief(shape: candidate.shape, chance: chance, apart: chance))
        traits.formUnion(candidate.shape.traits)
      }
      possible.append(traits)
      starts.append(all.count)
      sumTraits(of: word)
    }
  }

  var wordCount: Int { governed.count }

  func candidates(of word: Int) -> Range<Int> { starts[word]..<starts[word + 1] }

  /// The chance that the word has the trait.
  subscript(word: Int, trait: Trait) -> Float { chances[word * Trait.count + trait.rawValue] }

  /// To be called when the chances of the word's candidates have changed.
  mutating func sumTraits(of word: Int) {
    let start = word * Trait.count
    possible[word].forEachIndex { chances[start + $0] = 0 }
    for index in candidates(of: word) {
      let belief = all[index]
      belief.shape.traits.forEachIndex { chances[start + $0] += belief.chance }
    }
  }
}
