/// One grammatical property of a form. The cases stand in the order in which a grammar says them.
package enum Tag: String, CaseIterable, Sendable, Codable {
  case comparative = "comp"
  case superlative = "superl"
  case adverb = "adv"

  case present = "pres"
  case imperfect = "impf"
  case future = "fut"
  case perfect = "perf"
  case pluperfect = "plup"
  case futurePerfect = "futperf"

  case indicative = "ind"
  case subjunctive = "subj"
  case imperative = "imp"
  case infinitive = "inf"
  case participle = "ptcp"
  case gerund, gerundive, supine

  case active = "act"
  case passive = "pass"
  /// Passive in form and active in meaning.
  case deponent = "dep"

  case first = "1"
  case second = "2"
  case third = "3"

  case nominative = "nom"
  case genitive = "gen"
  case dative = "dat"
  case accusative = "acc"
  case ablative = "abl"
  case vocative = "voc"
  case locative = "loc"

  case singular = "sg"
  case plural = "pl"

  case masculine = "m"
  case feminine = "f"
  case neuter = "n"

  /// The question that a tag answers. The verbal nouns and adjectives count as moods.
  package enum Category: CaseIterable, Sendable {
    case degree, tense, mood, voice, person, `case`, number, gender

    package var tags: [Tag] { Tag.allCases.filter { $0.category == self } }
  }

  /// Reads a tag as a student writes it: `gen`, `gen.`, `genitive`, `3rd`, `third`.
  package init?(word: some StringProtocol) {
    guard let tag = Self.byWord[String(word.lowercased().filter { $0.isLetter || $0.isNumber })]
    else { return nil }
    self = tag
  }

  /// The English name: "genitive", "future perfect", "3rd person".
  package var name: String {
    switch self {
    case .futurePerfect: "future perfect"
    case .first: "1st person"
    case .second: "2nd person"
    case .third: "3rd person"
    default: String(describing: self)
    }
  }

  package var category: Category {
    switch self {
    case .comparative, .superlative, .adverb: .degree
    case .present, .imperfect, .future, .perfect, .pluperfect, .futurePerfect: .tense
    case .indicative, .subjunctive, .imperative: .mood
    case .infinitive, .participle, .gerund, .gerundive, .supine: .mood
    case .active, .passive, .deponent: .voice
    case .first, .second, .third: .person
    case .nominative, .genitive, .dative, .accusative, .ablative, .vocative, .locative: .case
    case .singular, .plural: .number
    case .masculine, .feminine, .neuter: .gender
    }
  }

  private static let byWord: [String: Tag] = {
    var tags: [String: Tag] = [
      "1st": .first, "first": .first, "2nd": .second, "second": .second, "3rd": .third,
      "third": .third, "s": .singular, "sing": .singular, "plur": .plural, "masc": .masculine,
      "fem": .feminine, "neut": .neuter, "imperf": .imperfect, "pf": .perfect,
      "plupf": .pluperfect, "plpf": .pluperfect, "pluperf": .pluperfect, "futpf": .futurePerfect,
      "indic": .indicative, "subjunct": .subjunctive, "imper": .imperative, "impv": .imperative,
      "infin": .infinitive, "part": .participle, "ppl": .participle, "compar": .comparative,
    ]
    for tag in allCases {
      tags[tag.rawValue] = tag
      tags[tag.name.filter { $0 != " " }] = tag
    }
    return tags
  }()
}
