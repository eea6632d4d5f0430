import Testing

@testable import Lexicon

struct SortedTableTests {
  private let table = SortedTable(
    "a\t1\nam\t2\nam\t3\namb\t4\namic\t5\namit\t6\nrex\t70\n", spacing: 7)

  @Test(arguments: [("a", [1]), ("am", [2, 3]), ("rex", [70]), ("ami", []), ("z", []), ("", [])])
  func `a key finds its own rows alone`(key: String, numbers: [Int]) {
    #expect(table.rows(withKey: key).map { $0.number(1) } == numbers)
  }

  @Test(arguments: [
    ("amicus", [5, 2, 3, 1]), ("amo", [2, 3, 1]), ("a", [1]), ("rexit", [70]), ("re", []),
    ("-", []),
  ])
  func `a word finds the keys that begin it, the longest first`(word: String, numbers: [Int]) {
    #expect(table.rows(withKeysThatBegin: word).map { $0.number(1) } == numbers)
  }
}
