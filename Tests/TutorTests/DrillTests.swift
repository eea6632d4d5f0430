import Study
import Testing
import Tutor

struct DrillTests {
  let terms = (1...8).map(Term.Key.init)

  @Test(arguments: 0..<50)
  func `every term is cleared once, and a miss never comes straight back`(seed: Int) throws {
    var drill = Drill(terms: terms, seed: seed)
    var generator = SeededGenerator(seed: seed)
    var outcomes: [DrillOutcome] = []
    var cleared: [Term.Key] = []
    while let term = drill.current {
      let isRight = Bool.random(using: &generator)
      outcomes.append(isRight ? .right : .wrong)
      drill.record(isRight ? .right : .wrong)
      if isRight { cleared.append(term) }
      #expect(drill.current != term || cleared.count == terms.count - 1)
      #expect(Drill(terms: terms, seed: seed, outcomes: outcomes).current == drill.current)
    }
    #expect(cleared.sorted { $0.rawValue < $1.rawValue } == terms)
    #expect(drill.rightAtOnce == outcomes.prefix(8).count { $0 == .right })
    #expect(drill.missed.count == 8 - drill.rightAtOnce)
  }

  @Test func `the seed decides the order`() {
    #expect(Set((0..<20).map { Drill(terms: terms, seed: $0).current }).count > 4)
  }

  @Test func `a suspended term counts for nothing`() {
    let drill = Drill(
      terms: Array(terms.prefix(2)), seed: 1, outcomes: [.right, .wrong, .suspended])
    #expect((drill.current, drill.total, drill.rightAtOnce, drill.missed) == (nil, 1, 1, []))
  }
}
