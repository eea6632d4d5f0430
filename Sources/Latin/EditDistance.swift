/// How far apart two spellings are.
package enum EditDistance {
  /// The fewest letters added, dropped, changed or swapped with a neighbour to make `a` into `b`.
  package static func between<Letter: Equatable>(_ a: [Letter], _ b: [Letter]) -> Int {
    var beforeLast: [Int] = []
    var last = Array(0...b.count)
    for i in a.indices {
      var row = [i + 1]
      for j in b.indices {
        var best = min(last[j + 1] + 1, row[j] + 1, last[j] + (a[i] == b[j] ? 0 : 1))
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] {
          best = min(best, beforeLast[j - 1] + 1)
        }
        row.append(best)
      }
      (beforeLast, last) = (last, row)
    }
    return last[b.count]
  }

  /// The candidate that a misspelt word most likely meant, if any is close.
  package static func suggestion(for word: String, among candidates: [String]) -> String? {
    let typed = Array(word.lowercased())
    let scored = candidates.map { candidate in
      let letters = Array(candidate.lowercased())
      let isStart = typed.count >= 3 && letters.starts(with: typed)
      return (candidate, distance: isStart ? 1 : between(typed, letters))
    }
    let limit = typed.count > 4 ? 2 : 1
    return scored.filter { $0.distance <= limit }.min { $0.distance < $1.distance }?.0
  }
}
