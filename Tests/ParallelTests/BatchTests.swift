import Parallel
import Testing

struct BatchTests {
  @Test(arguments: [0, 1, 10, 11, 1005])
  func `every index comes once and in order, with what was prepared for it`(count: Int) {
    var (indices, prepared) = ([Int](), [String]())
    (5..<5 + count).forEachBatch(
      of: 10, prepare: { "\($0)" },
      body: { batch, texts in
        #expect((1...10).contains(batch.count))
        indices += batch
        prepared += texts
      })
    #expect(indices == Array(5..<5 + count))
    #expect(prepared == indices.map { "\($0)" })
  }

  @Test func `an error ends the batches`() {
    struct Stop: Error {}
    var batches: [Range<Int>] = []
    #expect(throws: Stop.self) {
      try (0..<30).forEachBatch(
        of: 10, prepare: { $0 },
        body: { batch, _ in
          batches.append(batch)
          throw Stop()
        })
    }
    #expect(batches == [0..<10])
  }
}
