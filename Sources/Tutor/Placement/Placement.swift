/// Finds how far a learner knows a list that runs from common words to rare ones.
///
/// A learner has a *reach*: the place in the list at which they know one word in two. Each answer
/// shifts the odds between the possible reaches, and the next word comes from near the likeliest.
package struct Placement: Sendable {
  /// Two minutes, at five seconds a word.
  package static let length = 24

  /// Nobody should have to say "I don't know" two dozen times.
  private static let shortestLength = 6
  /// The chance of a right answer to a word that is known, and to one that is not. The second is
  /// under one in four, since many own up.
  private static let (rightIfKnown, rightIfUnknown) = (0.96, 0.2)
  /// A word that is wrongly marked is never taught, which costs more than meeting one again.
  private static let sureEnough = 0.85
  /// Fewer known words than this may be luck, and save no time.
  private static let fewestWorthMarking = 10
  /// The reaches that are weighed run from a word or two to several times the list, for one who
  /// knows all of it, in steps finer than a short quiz can tell apart.
  private static let (leastReach, mostReach, reachStep) = (2.0, 5.0, 1.1)
  /// Questions scatter around their aim, so that no one lesson decides, and so the aim stops short
  /// of the list's end.
  private static let (scatter, lastAim) = (0.7...1.1, 0.9)

  private let size: Int
  private let reaches: [Double]
  private var odds: [Double]
  private var taken: Set<Int> = []
  package private(set) var answerCount = 0

  package init(size: Int) {
    self.size = size
    reaches = Array(
      sequence(first: Self.leastReach) {
        $0 < Self.mostReach * Double(size) ? $0 * Self.reachStep : nil
      })
    odds = reaches.map { [count = reaches.count] _ in 1 / Double(count) }
  }

  /// How many words from the start of the list can be taken as known.
  package var knownCount: Int {
    var (known, unknown) = (0, size + 1)
    while unknown - known > 1 {
      let middle = (known + unknown) / 2
      let chance = zip(reaches, odds).reduce(0) { $0 + $1.1 * Self.chance(at: middle - 1, $1.0) }
      if chance >= Self.sureEnough { known = middle } else { unknown = middle }
    }
    return known < min(size, Self.fewestWorthMarking) ? 0 : known
  }

  /// The index of a word to ask, which is not given twice; nil when the quiz is over.
  package mutating func next(using generator: inout some RandomNumberGenerator) -> Int? {
    let isBeginner =
      answerCount >= Self.shortestLength && likeliestReach < Double(Self.fewestWorthMarking)
    guard answerCount < Self.length, !isBeginner else { return nil }
    let aim = Int(
      min(likeliestReach, Self.lastAim * Double(size))
        * .random(in: Self.scatter, using: &generator))
    let index = (0..<size).lazy.filter { [taken] in !taken.contains($0) }.min {
      abs($0 - aim) < abs($1 - aim)
    }
    if let index { taken.insert(index) }
    return index
  }

  package mutating func record(_ isRight: Bool, at index: Int) {
    answerCount += 1
    let weights = zip(reaches, odds).map { reach, odds in
      let known = Self.chance(at: index, reach)
      let right = known * Self.rightIfKnown + (1 - known) * Self.rightIfUnknown
      return odds * (isRight ? right : 1 - right)
    }
    let total = weights.reduce(0, +)
    odds = weights.map { $0 / total }
  }

  /// The median.
  private var likeliestReach: Double {
    var sum = 0.0
    let index = odds.firstIndex {
      sum += $0
      return sum >= 0.5
    }
    return reaches[index ?? reaches.count - 1]
  }

  /// Knowledge thins out: eight words in nine at half the reach, and one in nine at twice.
  private static func chance(at index: Int, _ reach: Double) -> Double {
    let ratio = Double(index + 1) / reach
    return 1 / (1 + ratio * ratio * ratio)
  }
}
