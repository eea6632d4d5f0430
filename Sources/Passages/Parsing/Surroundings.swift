/// The words around one word, and how closely each is bound to it.
///
/// Nothing here draws the bounds of a clause. A bond fades with every word between, and much more
/// with a comma, a conjunction or a finite verb, in the measure in which those are believed in.
struct Surroundings {
  struct Neighbour {
    let word: Int
    /// Negative before the word.
    let offset: Int
    /// The chance that it is in the same clause.
    let inClause: Float
    /// How well it is placed to agree with the word.
    let inPhrase: Float
    /// How well it is placed to be joined to the word by *et* or the like.
    let joined: Float
  }

  /// The share of a bond that is left after each of these.
  private enum Fading {
    static let wordInClause: Float = 0.94
    static let wordInPhrase: Float = 0.85
    static let wordInList: Float = 0.7
    static let joiner: Float = 0.6
    static let finiteVerb: Float = 0.45
    static let opener: Float = 0.15
  }

  /// A bond weaker than this is not followed further.
  private static let weakestBond: Float = 0.04
  private static let farthest = 20
  /// A comma alone joins the items of a list about half as surely as *et* does.
  private static let commaAsJoiner: Float = 0.4

  let word: Int
  /// Those before the word, the nearest first, and then those after it.
  private(set) var neighbours: [Neighbour] = []

  init(of word: Int, in beliefs: Beliefs) {
    self.word = word
    neighbours.reserveCapacity(Self.farthest)
    look(by: -1, in: beliefs)
    look(by: 1, in: beliefs)
  }

  private mutating func look(by step: Int, in beliefs: Beliefs) {
    var (bond, phrase, list, joiner): (Float, Float, Float, Float) = (1, 1, 1, 0)
    /// The chance of being in a clause that began after the word, and is passed over to its verb.
    var inner: Float = 0
    var other = word + step
    while other >= 0, other < beliefs.wordCount, abs(other - word) <= Self.farthest {
      let later = max(other, other - step)
      let (pause, opener) = (beliefs.pauses[later], beliefs[later, .opener] * (1 - Fading.opener))
      guard pause > 0, bond > Self.weakestBond else { break }
      let joins = beliefs[later, .joiner]
      joiner = max(joiner, joins, pause < 1 ? Self.commaAsJoiner : 0)
      if step > 0 { inner = max(inner, opener) } else { bond *= 1 - opener }
      list *= 1 - opener
      bond *= 1 - (1 - inner) * (1 - pause * Self.fading(Fading.joiner, by: joins))
      let inClause = bond * (1 - inner)
      neighbours.append(
        Neighbour(
          word: other, offset: other - word, inClause: inClause, inPhrase: inClause * phrase,
          joined: joiner * list))
      let verb = beliefs[other, .finite]
      bond *= Fading.wordInClause * Self.fading(Fading.finiteVerb, by: verb * (1 - inner))
      phrase = min(
        Self.strongestPhrase,
        phrase * Fading.wordInPhrase * (1 + verb * (1 - inner) * Self.gainAcrossVerb))
      list *= Self.fading(Fading.wordInList, by: 1 - beliefs[other, .coordinator])
      inner *= 1 - verb
      other += step
    }
  }

  /// An adjective is often parted from its noun by just their verb, above all in verse.
  private static let gainAcrossVerb: Float = 0.5
  /// A run of verbs gains no more than one does.
  private static let strongestPhrase = 1 + gainAcrossVerb

  private static func fading(_ share: Float, by chance: Float) -> Float { 1 - (1 - share) * chance }
}
