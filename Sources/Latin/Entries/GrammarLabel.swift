/// What a text such as `Verb: 3rd conjugation`, `f.` or `noun (masc.)` says about a word.
///
/// It stands apart from the entry, so it may also use names that there would be Latin: *nōmen*.
package struct GrammarLabel: Equatable {
  package private(set) var partOfSpeech: PartOfSpeech?
  /// As a dictionary prints it: `f.`, `m./f.`, `n. pl.`
  package private(set) var gender: String?
  /// Whether the text is nothing but a gender, with perhaps a number or a declension.
  package private(set) var isOnlyGender = false
  /// Whether the text is nothing but the number of a declension or conjugation: `3rd`.
  package private(set) var isOnlyClass = false

  /// Anything longer is a remark.
  private static let longest = 60

  package init(_ text: String) {
    guard text.utf8.count <= Self.longest else { return }
    let words = Spelling.plainWords(in: text)
    // A single letter further on is a gender: `arcis (v)`.
    let names = words.prefix(1) + words.dropFirst().prefix(2).filter { $0.count > 1 }
    partOfSpeech = names.lazy.compactMap(Self.partOfSpeech(named:)).first
    let genders = words.compactMap(Self.gender(named:))
    let others = words.filter { Self.gender(named: $0) == nil }
    guard !genders.isEmpty else {
      isOnlyClass = text.first?.isNumber == true && others.allSatisfy(Self.companions.contains)
      return
    }
    isOnlyGender = others.allSatisfy(Self.companions.contains)
    guard isOnlyGender || partOfSpeech == .noun else { return }
    let isPlural = words.contains { EntryLabel($0[...])?.isPlural == true }
    gender = genders.joined(separator: "/") + (isPlural ? " pl." : "")
  }

  /// Whether the text names a part of speech or a gender.
  package var isLabel: Bool { partOfSpeech != nil || isOnlyGender }

  /// The part of speech that a heading such as `Nouns` or `Irregular verbs` announces.
  package static func partOfSpeech(announcedBy words: [String]) -> PartOfSpeech? {
    guard words.count <= 4, let last = words.last, last.count > 3 else { return nil }
    // `Phrases with prepositions` are no prepositions.
    guard !words.contains(where: ["with", "and", "mit", "und"].contains) else { return nil }
    let singulars = [last, String(last.dropLast()), String(last.dropLast(2))]
    return singulars.lazy.compactMap { $0.count > 3 ? partOfSpeech(named: $0) : nil }.first
  }

  private static func partOfSpeech(named word: String) -> PartOfSpeech? {
    if case .partOfSpeech(let part) = EntryLabel(word[...]) { return part }
    return furtherPartsOfSpeech[word]
  }

  private static func gender(named word: String) -> String? {
    if let gender = furtherGenders[word] { return gender }
    guard case .gender(let tags, _) = EntryLabel(word[...]) else { return nil }
    return tags.map { "\($0.rawValue)." }.joined(separator: "/")
  }

  private static let furtherPartsOfSpeech = [String: PartOfSpeech](byWords: [
    .noun: "noun nouns subst substantive substantiv substantief nomen nom sostantivo sustantivo zn",
    .verb: "verb verbs v vb vt vi verbe verbo verbum werkwoord ww deponent",
    .adjective: "adjectives adjektiv adjectif adjetivo aggettivo bijvoeglijk bn",
    .adverb: "adverbs adverbe adverbio avverbio adverbium bijwoord",
    .pronoun: "pronouns pronomen pronom pronome pronombre voornaamwoord",
    .preposition: "prepositions praposition praep preposicion preposizione voorzetsel",
    .conjunction:
      "conjunctions conj konjunktion subjunktion conjonction conjuncion congiunzione voegwoord",
    .numeral: "numeral numerals num number numerale zahlwort telwoord",
    .interjection: "interjection interjektion exclamation interiezione",
    .phrase: "phrase phrases idiom expression wendung",
  ])

  /// `n` and `v` are parts of speech as well, and only their column tells which is meant.
  private static let furtherGenders = [String: String](byWords: [
    "m.": "maskulin maskulinum masculin masculino maschile mannelijk",
    "f.": "feminin femininum femenino femminile vrouwelijk v",
    "n.": "neuter neutrum neutre neutro onzijdig o",
    "c.": "c common",
  ])

  private static let companions: Set<String> = [
    "pl", "plural", "sg", "or", "and", "st", "nd", "rd", "th", "d", "decl", "declension",
  ]
}
