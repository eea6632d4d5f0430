import Latin

/// One parse of one word, as the bits by which it fits its neighbours or fails to.
struct Shape {
  private(set) var traits: Traits
  /// The raw values of its kind and of its case or mood, which are its columns among the weights.
  let kind: Int
  let inflection: Int
  let caseOrMood: Trait?
  /// A bit for each gender in each number. None for a word without a case.
  let concord: UInt8

  init(_ tags: Tags, of partOfSpeech: PartOfSpeech?, _ word: WordProfile, enclitic: Enclitic?) {
    let kind = Self.kind(of: tags, partOfSpeech, word.traits)
    let inflection = Self.inflections.first { tags.contains($0.tag) }?.trait
    let hasCase = inflection != nil && kind != .finite
    let tags = kind == .noun ? tags.union(word.genders) : tags
    self.kind = kind.rawValue
    self.inflection = inflection?.rawValue ?? Weights.width - 1
    caseOrMood = inflection
    concord = hasCase ? Self.concord(of: tags) : 0
    traits = word.traits
    traits.insert(kind)
    if let inflection { traits.insert(inflection) }
    for (tag, trait) in Self.properties where tags.contains(tag) { traits.insert(trait) }
    if tags.contains(.third) {
      traits.insert(tags.contains(.plural) ? .thirdPlural : .thirdSingular)
    }
    traits.insert(.joiner, if: enclitic == .que || enclitic == .ve)
    addParts(as: kind, hasCase: hasCase)
  }

  var hasCase: Bool { concord != 0 }

  func agrees(with other: Shape) -> Bool {
    inflection == other.inflection && concord & other.concord != 0
  }

  private mutating func addParts(as kind: Trait, hasCase: Bool) {
    let isHead = [.noun, .pronoun, .determiner, .relative].contains(kind)
    traits.insert(.head, if: isHead)
    traits.insert(.modifier, if: [.adjective, .participle, .determiner].contains(kind))
    traits.insert(.subject, if: isHead && traits.contains(.nominative))
    traits.insert(.object, if: isHead && traits.contains(.accusative))
    traits.insert(.opener, if: kind == .subordinator || kind == .relative)
    let isActiveParticiple = kind == .participle && !traits.contains(.passive)
    traits.insert(
      .governor, if: [.finite, .infinitive, .gerund].contains(kind) || isActiveParticiple)
    if traits.contains(.passive) { traits.remove(.transitive) }
  }

  private static func kind(of tags: Tags, _ partOfSpeech: PartOfSpeech?, _ word: Traits) -> Trait {
    if let kind = kinds.first(where: { tags.contains($0.tag) }) { return kind.trait }
    switch partOfSpeech {
    case .adjective, .numeral: return .adjective
    case .pronoun: return [.pronoun, .relative].first(where: word.contains) ?? .determiner
    case .preposition: return .preposition
    case .conjunction:
      return word.contains(.joiner) || word.contains(.coordinator) ? .coordinator : .subordinator
    case .interjection: return .interjection
    case .adverb, .verb, .phrase: return .adverb
    case .noun, nil: return .noun
    }
  }

  /// What a form leaves unsaid is open: *sē* is of any gender and either number.
  private static func concord(of tags: Tags) -> UInt8 {
    let named: UInt8 =
      (tags.contains(.masculine) ? 1 : 0) | (tags.contains(.feminine) ? 2 : 0)
      | (tags.contains(.neuter) ? 4 : 0)
    let genders = named == 0 ? 7 : named
    return (tags.contains(.plural) ? 0 : genders) | (tags.contains(.singular) ? 0 : genders << 3)
  }

  private typealias Table = [(tag: Tag, trait: Trait)]

  private static let kinds: Table = [
    (.adverb, .adverb), (.participle, .participle), (.gerundive, .participle),
    (.infinitive, .infinitive), (.gerund, .gerund), (.supine, .gerund), (.indicative, .finite),
    (.subjunctive, .finite), (.imperative, .finite),
  ]

  private static let inflections: Table = [
    (.nominative, .nominative), (.genitive, .genitive), (.dative, .dative),
    (.accusative, .accusative), (.ablative, .ablative), (.vocative, .vocative),
    (.locative, .locative), (.indicative, .indicative), (.subjunctive, .subjunctive),
    (.imperative, .imperative),
  ]

  private static let properties: Table = [
    (.plural, .plural), (.neuter, .neuter), (.feminine, .feminine), (.first, .first),
    (.second, .second), (.present, .present), (.perfect, .perfect), (.imperfect, .past),
    (.pluperfect, .past), (.future, .future), (.futurePerfect, .future), (.gerundive, .future),
    (.passive, .passive), (.gerundive, .passive), (.comparative, .comparative),
    (.superlative, .superlative),
  ]
}
