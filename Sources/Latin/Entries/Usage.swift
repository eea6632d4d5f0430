/// What a word's table needs beyond its entry: the lexicon's `grammar` column.
///
///     singular; acc sg = Tiberim; also Thybris, Thybridis, m.
package struct Usage: Sendable {
  /// How much of a verb's passive is in use.
  enum Passive { case personal, impersonal, unused }

  /// A comparative, a superlative or an adverb that is in use.
  enum Degree {
    case regular
    case irregular([LatinWord])

    static func spellings(of degree: Degree?, regular: LatinWord?) -> [LatinWord] {
      if case .irregular(let words) = degree { words } else { regular.map { [$0] } ?? [] }
    }
  }

  /// Forms that stand in a cell in place of the regular ones, or beside them.
  struct Cell {
    let tags: Tags
    let isAddition: Bool
    /// As a cell of `Endings` is written.
    let spellings: String
  }

  /// A note that is none of the known kinds.
  package struct UnknownNote: Error {
    package let text: String
  }

  private(set) var isSingular = false
  private(set) var hasLocative = false
  private(set) var passive = Passive.personal
  private(set) var comparative: Degree?
  private(set) var superlative: Degree?
  private(set) var adverb: Degree?
  private(set) var cells: [Cell] = []
  /// The whole entries of other spellings and by-forms.
  private(set) var variants: [String] = []

  package init(_ notes: String) throws(UnknownNote) {
    for note in notes.split(separator: ";") { try read(note.drop { $0 == " " }) }
  }

  var isCompared: Bool { comparative != nil || superlative != nil }

  /// What holds for a variant too: which forms are in use, and not how they are spelt.
  var ofVariant: Usage {
    var usage = self
    (usage.cells, usage.variants) = (cells.filter { $0.spellings == "-" }, [])
    return usage
  }

  private mutating func read(_ note: Substring) throws(UnknownNote) {
    let words = note.split(separator: " ", maxSplits: 1)
    let rest = words.dropFirst().first
    let degree: Degree =
      rest.map { .irregular($0.split(separator: "/").map(LatinWord.init)) } ?? .regular
    switch (words.first, rest) {
    case ("singular", nil): isSingular = true
    case ("locative", nil): hasLocative = true
    case ("intransitive", nil): passive = .impersonal
    case ("no", "passive"): passive = .unused
    case ("compared", nil):
      (comparative, superlative) = (comparative ?? .regular, superlative ?? .regular)
    case ("comparative", _): comparative = degree
    case ("superlative", _): superlative = degree
    case ("adverb", _): adverb = degree
    case ("also", let entry?): variants.append(String(entry))
    default:
      guard let cell = Cell(note) else { throw UnknownNote(text: String(note)) }
      cells.append(cell)
    }
  }
}

extension Usage.Cell {
  fileprivate init?(_ note: Substring) {
    guard let sign = note.firstIndex(where: "=+".contains) else { return nil }
    let names = note[..<sign].split(separator: " ")
    let tags = names.compactMap { Tag(rawValue: String($0)) }
    guard tags.count == names.count else { return nil }
    self.tags = Tags(tags)
    isAddition = note[sign] == "+"
    // Brackets around several spellings make each of them rare.
    let text = note[sign...].dropFirst(2)
    spellings = text.first == "(" ? String(text.replacing("/", with: "/(")) : String(text)
  }

  /// Changes the cell, in each gender unless it names one.
  func apply(to paradigm: inout Paradigm) {
    guard spellings != "-" else {
      // Pauper has no neuter plural, and pauperior has.
      let otherDegrees = Tags([.comparative, .superlative]).subtracting(tags)
      return paradigm.hide { tags.isSubset(of: $0) && $0.isDisjoint(with: otherDegrees) }
    }
    let present = paradigm.forms {
      tags.isSubset(of: $0) && $0.subtracting(.genders).isSubset(of: tags)
    }
    let cells = present.map(\.tags).reduce(into: [Tags]()) { if !$0.contains($1) { $0.append($1) } }
    let endings = Endings.joining((cells.isEmpty ? [tags] : cells).map { .cell(spellings, $0) })
    // A form that begins with the regular stem shows its ending as the others do.
    let stem =
      present.map(\.stem).first { stem in endings.all.allSatisfy { $0.text.hasPrefix(stem) } } ?? ""
    let shortened = endings.respelled { String($0.dropFirst(stem.count)) }
    if isAddition {
      paradigm.add(LatinWord(stem), shortened)
    } else {
      paradigm.replace(LatinWord(stem), shortened)
    }
  }
}
