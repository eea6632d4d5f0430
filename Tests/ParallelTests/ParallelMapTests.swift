import Parallel
import Testing

struct ParallelMapTests {
  @Test(arguments: [0, 1, 31, 33, 1000])
  func `each result stands in the place of its element`(count: Int) {
    #expect((0..<count).parallelMap { "\($0)" } == (0..<count).map { "\($0)" })
  }

  @Test func `a slice is mapped from its own start`() {
    #expect([1, 2, 3, 4][1...2].parallelMap { $0 * 10 } == [20, 30])
  }
}
