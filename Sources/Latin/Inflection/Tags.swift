/// The parse of a form: a set of tags, which iterates in the order in which a grammar says them.
package struct Tags: Hashable, Sendable {
  private var bits: UInt64 = 0

  package init(_ tags: some Sequence<Tag>) {
    for tag in tags { insert(tag) }
  }

  package var isEmpty: Bool { bits == 0 }

  package func contains(_ tag: Tag) -> Bool { bits & tag.bit != 0 }

  package func isSubset(of other: Tags) -> Bool { bits & ~other.bits == 0 }

  package func isDisjoint(with other: Tags) -> Bool { bits & other.bits == 0 }

  package mutating func insert(_ tag: Tag) { bits |= tag.bit }

  package func union(_ other: Tags) -> Tags {
    var result = self
    result.bits |= other.bits
    return result
  }

  package func subtracting(_ other: Tags) -> Tags {
    var result = self
    result.bits &= ~other.bits
    return result
  }

  /// The tag of that category, if there is one.
  package subscript(category: Tag.Category) -> Tag? { first { $0.category == category } }
}

extension Tags: Sequence, ExpressibleByArrayLiteral {
  package init(arrayLiteral tags: Tag...) { self.init(tags) }

  package func makeIterator() -> IndexingIterator<[Tag]> {
    Tag.inOrder.filter { contains($0) }.makeIterator()
  }
}

extension Tags: CustomStringConvertible {
  /// The parse in words: "pluperfect subjunctive active, 3rd person plural".
  package var description: String {
    let ending: [Tag.Category] = [.person, .case, .number, .gender]
    return [filter { !ending.contains($0.category) }, filter { ending.contains($0.category) }]
      .filter { !$0.isEmpty }
      .map { $0.map(\.name).joined(separator: " ") }
      .joined(separator: ", ")
  }
}

extension Tag {
  fileprivate static let inOrder = allCases

  /// An enum without payloads is stored as the position of its case, which saves a search.
  fileprivate var bit: UInt64 { 1 << UInt64(unsafeBitCast(self, to: UInt8.self)) }
}
