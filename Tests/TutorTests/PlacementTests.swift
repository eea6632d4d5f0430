import Study
import Testing
import Tutor

struct PlacementTests {
  /// A learner who knows the first words for sure and then ever fewer, and guesses at the rest.
  private func place(knowing solid: Int, seed: Int) -> (marked: Int, unknown: Double, asked: Int) {
    func chance(_ index: Int) -> Double {
      min(1, max(0, 2 - Double(index + 1) / Double(max(1, solid))))
    }
    var generator = SeededGenerator(seed: seed)
    var placement = Placement(size: 2400)
    while let index = placement.next(using: &generator) {
      let right = chance(index) + (1 - chance(index)) / 4
      placement.record(.random(in: 0..<1, using: &generator) < right, at: index)
    }
    let marked = placement.knownCount
    return (marked, (0..<marked).reduce(0) { $0 + 1 - chance($1) }, placement.answerCount)
  }

  @Test(arguments: [100, 400, 1200])
  func `it marks most of what a learner knows for sure, and little else`(solid: Int) {
    let runs = (1...40).map { place(knowing: solid, seed: $0) }
    let marked = runs.reduce(0) { $0 + $1.marked }
    #expect(Double(marked) / 40 > 0.6 * Double(solid))
    #expect(runs.reduce(0) { $0 + $1.unknown } / Double(marked) < 0.05)
    #expect(runs.allSatisfy { $0.asked <= Placement.length })
  }

  @Test(arguments: [0, 3, 2400])
  func `it ends early for a beginner, and marks all for one who never misses`(size: Int) {
    for isRight in [false, true] {
      var generator = SeededGenerator(seed: 1)
      var placement = Placement(size: size)
      while let index = placement.next(using: &generator) { placement.record(isRight, at: index) }
      #expect(isRight || placement.answerCount <= 6 && placement.knownCount == 0)
      #expect(!isRight || size < 100 || placement.knownCount == size)
    }
  }
}
