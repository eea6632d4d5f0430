/// Pairs the rows of a list with the terms of a deck, by one rule after another.
///
/// Each rule sees only what the rules before it left over, and a term is paired once at most.
struct Pairing {
  /// For each row, the index of its term.
  private(set) var termOfRow: [Int?]
  private(set) var openRows: [Int]
  private(set) var openTerms: [Int]

  /// More look-alikes than this are never a clear match, and would be slow to compare.
  private static let largestGroup = 24

  init(rowCount: Int, rows: [Int], termCount: Int) {
    termOfRow = Array(repeating: nil, count: rowCount)
    openRows = rows
    openTerms = Array(0..<termCount)
  }

  /// Pairs rows and terms that have the same key, in their order. A nil key pairs with nothing.
  mutating func pair(rowKey: (Int) -> ByteKey?, termKey: (Int) -> ByteKey?) {
    guard !openRows.isEmpty, !openTerms.isEmpty else { return }
    var terms = Self.grouped(openTerms.reversed(), by: termKey)
    for row in openRows {
      termOfRow[row] = rowKey(row).flatMap { terms[$0]?.popLast() }
    }
    closePairs()
  }

  /// Pairs a row and a term of the same key if they fit each other and nothing else.
  mutating func pairClearly(
    rowKey: (Int) -> ByteKey?, termKey: (Int) -> ByteKey?, fits: (_ row: Int, _ term: Int) -> Bool
  ) {
    guard !openRows.isEmpty, !openTerms.isEmpty else { return }
    let termGroups = Self.grouped(openTerms, by: termKey)
    for (key, rows) in Self.grouped(openRows, by: rowKey) {
      guard let terms = termGroups[key], max(rows.count, terms.count) <= Self.largestGroup else {
        continue
      }
      let choices = rows.map { row in terms.filter { fits(row, $0) } }
      for (row, choice) in zip(rows, choices) where choice.count == 1 {
        if choices.count(where: { $0.contains(choice[0]) }) == 1 { termOfRow[row] = choice[0] }
      }
    }
    closePairs()
  }

  private mutating func closePairs() {
    let paired = Set(openRows.compactMap { termOfRow[$0] })
    openRows = openRows.filter { termOfRow[$0] == nil }
    openTerms.removeAll(where: paired.contains)
  }

  private static func grouped(_ indices: [Int], by key: (Int) -> ByteKey?) -> [ByteKey: [Int]] {
    var groups: [ByteKey: [Int]] = [:]
    for index in indices {
      if let key = key(index) { groups[key, default: []].append(index) }
    }
    return groups
  }
}
