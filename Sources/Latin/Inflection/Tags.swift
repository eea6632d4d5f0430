/// The parse of a form: a set of tags, which iterates in the order in which a grammar says them.
package struct Tags: Hashable, Sendable {
  /// A bit for each tag. The numbering may change, so it is not for storing.
  package private(set) var bits: UInt64 = 0

  package static let genders = Tags(Tag.Category.gender.tags)

  package init(bits: UInt64) { self.bits = bits }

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
  /// The parse in words: "pluperfect subjunctive active, 3rd person plural". Tags of one category
  /// are alternatives: "dative or ablative plural".
  package var description: String {
    let ending: [Tag.Category] = [.person, .case, .number, .gender]
    return [filter { !ending.contains($0.category) }, filter { ending.contains($0.category) }]
      .filter { !$0.isEmpty }
      .map(Self.phrase)
      .joined(separator: ", ")
  }

  private static func phrase(_ tags: [Tag]) -> String {
    let genders = tags.filter { $0.category == .gender }
    let named = genders.count == 3 ? tags.dropLast(3) : tags[...]
    let words = named.indices.map { index in
      let isAlternative =
        index > 0 && [.case, .gender].contains(named[index].category)
        && named[index - 1].category == named[index].category
      return (isAlternative ? "or " : "") + named[index].name
    }
    return words.joined(separator: " ") + (genders.count == 3 ? ", any gender" : "")
  }
}

extension Tag {
  fileprivate static let inOrder = allCases

  /// An enum without payloads is stored as the position of its case, which saves a search.
  fileprivate var bit: UInt64 { 1 << UInt64(unsafeBitCast(self, to: UInt8.self)) }
}
