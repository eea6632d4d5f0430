/// A place in a dictionary entry, and the forms that one book or another puts there.
struct PartSlot: Sendable {
  let name: String
  private let cells: [Tags]

  private init(_ name: String, _ cells: Tags...) {
    self.name = name
    self.cells = cells
  }

  /// In the order in which entries give them.
  static func all(for partOfSpeech: PartOfSpeech?) -> [PartSlot] {
    switch partOfSpeech {
    case .verb: ofVerb
    case .noun: [genitive, accusative, PartSlot("plural", [.nominative, .plural])]
    case .adjective, .pronoun, .numeral: ofAdjective
    default: [PartSlot("comparative", [.comparative]), PartSlot("superlative", [.superlative])]
    }
  }

  func holds(_ tags: Tags) -> Bool {
    cells.contains { cell in
      cell.isSubset(of: tags) && tags.subtracting(cell).isDisjoint(with: Self.setApart)
    }
  }

  /// Whether dictionaries give the form, and not just a book here and there.
  func cites(_ tags: Tags) -> Bool {
    guard tags.isDisjoint(with: [.second, .dative, .ablative]) else { return false }
    if tags.contains(.supine) { return true }
    let hasOwnGender = tags.contains(.participle) || isDegree
    return !tags.contains(.accusative)
      && !(hasOwnGender && !tags.isDisjoint(with: [.feminine, .neuter]))
  }

  var isDegree: Bool { name == "comparative" || name == "superlative" }

  /// Whether a part that an entry's reader has named stands here.
  func holds(_ part: PrincipalPart) -> Bool {
    part.name == name || (part.name == "future participle" && name == "supine")
  }

  /// Whether the form here decides the declension or conjugation.
  var settlesClass: Bool { ["infinitive", "first person", "genitive", "feminine"].contains(name) }

  static let infinitive = PartSlot("infinitive", [.present, .infinitive])
  static let thirdPerson = PartSlot("third person", [.present, .indicative, .third, .singular])

  /// A form with one of these tags stands only where the tag is asked for.
  private static let setApart: Tags = [.comparative, .superlative, .adverb, .passive]

  private static let genitive = PartSlot("genitive", [.genitive])
  private static let accusative = PartSlot("accusative", [.accusative])

  private static let ofVerb = [
    infinitive, PartSlot("first person", [.present, .indicative, .first, .singular]),
    PartSlot(
      "perfect", [.perfect, .indicative, .active, .first, .singular],
      [.perfect, .indicative, .active, .third, .singular], [.perfect, .infinitive, .active],
      [.perfect, .participle, .deponent, .nominative, .singular]),
    PartSlot(
      "supine", [.supine, .accusative], [.perfect, .participle, .passive, .nominative, .singular],
      [.future, .participle, .nominative, .singular]),
    PartSlot("second person", [.present, .indicative, .second, .singular]), thirdPerson,
  ]

  private static let ofAdjective = [
    PartSlot("feminine", [.nominative, .feminine]), PartSlot("neuter", [.nominative, .neuter]),
    genitive, PartSlot("comparative", [.comparative, .nominative, .singular]),
    PartSlot("superlative", [.superlative, .nominative, .singular]), PartSlot("dative", [.dative]),
    accusative, PartSlot("ablative", [.ablative]), PartSlot("adverb", [.adverb]),
    PartSlot("masculine", [.nominative, .masculine]),
  ]
}
