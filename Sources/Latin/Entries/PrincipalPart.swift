/// One of the things that an entry gives after its headword, and that a quiz asks for.
package struct PrincipalPart: Equatable, Sendable {
  /// "infinitive", "genitive", "gender".
  package let name: String
  /// The full spelling first, then whatever else a teacher accepts.
  package let spellings: [String]
  package let isGender: Bool

  init(_ name: String, _ spellings: [String], isGender: Bool = false) {
    self.name = name
    self.spellings = spellings.reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    self.isGender = isGender
  }

  /// A part in full, as the entry writes it, and as its bare ending.
  init(_ name: String, _ full: [LatinWord], written item: EntryText.Item, endings: [String] = []) {
    let short = full.compactMap { word in
      endings.first(where: word.key.hasSuffix).map { String(word.text.suffix($0.count)) }
    }
    self.init(name, full.map(\.text) + item.spellings.map(\.word.text) + short)
  }

  /// For a noun of two genders, either one passes as well as both.
  init(genders: [Tag]) {
    let styles: [(Tag) -> String] = [
      \.rawValue, { String($0.name.prefix($0 == .feminine ? 3 : 4)) }, \.name,
    ]
    let together = styles.map { genders.map($0).joined(separator: "/") }
    let common = genders.count > 1 && !genders.contains(.neuter) ? ["c", "common"] : []
    self.init("gender", together + styles.flatMap { genders.map($0) } + common, isGender: true)
  }
}
