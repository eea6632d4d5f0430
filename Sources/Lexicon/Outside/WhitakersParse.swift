import Latin

/// A line in which Whitaker's Words parses a form: `tul.issent  V  3 2 PLUP ACTIVE SUB 3 P`.
struct WhitakersParse {
  let spelling: String
  let partOfSpeech: PartOfSpeech
  /// The codes after the part of speech and its class.
  let codes: [Substring]
  let forms: [Form]

  init?(_ fields: [Substring]) {
    guard fields.count > 1, let partOfSpeech = Self.partsOfSpeech[fields[1]],
      !fields.contains(where: { $0.hasPrefix("[") })
    else { return nil }
    self.partOfSpeech = partOfSpeech
    spelling = fields[0].filter { $0 != "." }
    let hasClass = fields.count > 2 && fields[2].first?.isNumber == true
    let codes = Array(fields.dropFirst(hasClass ? 4 : 2))
    self.codes = codes
    let pieces = fields[0].split(separator: ".", omittingEmptySubsequences: false)
    let isRare = codes.last?.contains(where: \.isLowercase) ?? false
    forms = Self.parses(codes, of: partOfSpeech, isSupine: fields[1] == "SUPINE").map {
      Form(stem: String(pieces[0]), ending: pieces.dropFirst().joined(), tags: $0, isRare: isRare)
    }
  }

  /// Whether the ending is medieval or later. Those that the program calls only late occur in
  /// Caesar.
  var isLate: Bool { !Set(codes).isDisjoint(with: ["Later", "Medieval", "NeoLatin", "Modern"]) }

  private static func parses(
    _ codes: [Substring], of partOfSpeech: PartOfSpeech, isSupine: Bool
  ) -> [Tags] {
    var tags = Tags(codes.compactMap { Self.tags[$0] })
    switch partOfSpeech {
    // The program gives every noun a locative.
    case .noun: return tags.contains(.locative) ? [] : [tags.subtracting(.genders)]
    case .adverb: return [tags]
    case .preposition, .conjunction, .interjection: return [[]]
    case .verb where isSupine: return [Tags([.supine] + tags.filter { $0.category == .case })]
    case .verb where Tags([.future, .passive, .participle]).isSubset(of: tags):
      tags = tags.subtracting([.future, .passive, .participle]).union([.gerundive])
    case .verb where tags[.voice] == nil:
      let isActive = tags.contains(.participle) && !tags.contains(.perfect)
      tags.insert(isActive ? .active : .deponent)
    default: break
    }
    guard tags[.case] != nil, tags.isDisjoint(with: .genders) else { return [tags] }
    let shared: [Tag] = codes.contains("C") ? [.masculine, .feminine] : Array(Tags.genders)
    return shared.map { tags.union([$0]) }
  }

  private static let partsOfSpeech: [Substring: PartOfSpeech] = [
    "N": .noun, "V": .verb, "VPAR": .verb, "SUPINE": .verb, "ADJ": .adjective, "ADV": .adverb,
    "PRON": .pronoun, "PREP": .preposition, "CONJ": .conjunction, "NUM": .numeral,
    "INTERJ": .interjection,
  ]

  private static let tags: [Substring: Tag] = [
    "NOM": .nominative, "GEN": .genitive, "DAT": .dative, "ACC": .accusative, "ABL": .ablative,
    "VOC": .vocative, "LOC": .locative, "S": .singular, "P": .plural,
    "M": .masculine, "F": .feminine, "N": .neuter, "1": .first, "2": .second, "3": .third,
    "PRES": .present, "IMPF": .imperfect, "FUT": .future, "PERF": .perfect, "PLUP": .pluperfect,
    "FUTP": .futurePerfect, "IND": .indicative, "SUB": .subjunctive, "IMP": .imperative,
    "INF": .infinitive, "PPL": .participle, "ACTIVE": .active, "PASSIVE": .passive,
    "COMP": .comparative, "SUPER": .superlative,
  ]
}
