/// A table of endings, written as a grammar prints it.
///
/// Commas divide the cells and a slash divides alternatives. An ending in brackets is rare: it is
/// recognised but not shown. `_` is the bare stem, and `-` a form that does not exist.
package struct Endings: Equatable, Sendable {
  /// One ending in one cell of a table.
  package struct Ending: Hashable, Sendable {
    package let text: String
    /// The folded text, without spaces so that *rem pūblicam* is also found as one word.
    package let key: String
    package internal(set) var tags: Tags
    package internal(set) var isRare: Bool

    init(_ text: String, tags: Tags, isRare: Bool) {
      self.text = text
      key = Spelling.folded(text).filter { $0 != " " }
      self.tags = tags
      self.isRare = isRare
    }
  }

  package private(set) var all: [Ending]

  init(_ all: [Ending] = []) { self.all = all }

  /// A row whose cells have the given tags, in order.
  init(_ row: String, _ cells: [Tags]) {
    all = zip(row.split(separator: ","), cells).flatMap { cell, tags in
      cell.drop { $0 == " " }.split(separator: "/").filter { $0 != "-" }.map { spelling in
        Ending(spelling.filter { !"()_".contains($0) }, tags: tags, isRare: spelling.first == "(")
      }
    }
  }

  /// A single cell.
  static func cell(_ spellings: String, _ tags: Tags) -> Endings { Endings(spellings, [tags]) }

  /// Nominative, genitive, dative, accusative, ablative and, if the row goes on, vocative.
  static func cases(_ row: String, _ tags: Tags) -> Endings {
    let cases: [Tag] = [.nominative, .genitive, .dative, .accusative, .ablative, .vocative]
    return Endings(row, cases.map { tags.union([$0]) })
  }

  /// The cases of the singular and of the plural.
  static func declension(_ singular: String, _ plural: String) -> Endings {
    cases(singular, [.singular]) + cases(plural, [.plural])
  }

  /// The three persons of the singular and then of the plural.
  static func persons(_ row: String, _ tags: Tags = []) -> Endings {
    let cells: [Tags] = [
      [.first, .singular], [.second, .singular], [.third, .singular],
      [.first, .plural], [.second, .plural], [.third, .plural],
    ]
    return Endings(row, cells.map { $0.union(tags) })
  }

  /// The three genders of an adjective or pronoun.
  static func genders(_ masculine: Endings, _ feminine: Endings, _ neuter: Endings) -> Endings {
    masculine.tagged([.masculine]) + feminine.tagged([.feminine]) + neuter.tagged([.neuter])
  }

  static func + (first: Endings, second: Endings) -> Endings { Endings(first.all + second.all) }

  static func joining(_ tables: [Endings]) -> Endings { Endings(tables.flatMap(\.all)) }

  func tagged(_ tags: Tags) -> Endings { changing { $0.tags = $0.tags.union(tags) } }

  func changing(_ change: (inout Ending) -> Void) -> Endings {
    var result = self
    for index in all.indices { change(&result.all[index]) }
    return result
  }

  func respelled(_ spelling: (String) -> String) -> Endings {
    Endings(all.map { Ending(spelling($0.text), tags: $0.tags, isRare: $0.isRare) })
  }

  /// The endings behind a tense sign or another fixed syllable.
  func after(_ sign: String) -> Endings { respelled { sign + $0 } }

  func filter(_ isIncluded: (Ending) -> Bool) -> Endings { Endings(all.filter(isIncluded)) }

  /// The cells that have all of these tags.
  func only(_ tags: Tags) -> Endings { filter { tags.isSubset(of: $0.tags) } }

  /// The table with each cell that `other` fills taken from there.
  func replacing(_ other: Endings) -> Endings {
    filter { ending in !other.all.contains { $0.tags == ending.tags } } + other
  }
}
