import Latin

/// What a cell such as `Verb: 3rd conjugation`, `f.` or `noun (masc.)` says about a word.
struct GrammarLabel: Equatable {
  private(set) var partOfSpeech: PartOfSpeech?
  /// As a dictionary prints it: `f.`, `m./f.`, `n. pl.`
  private(set) var gender: String?
  /// Whether the cell holds nothing but a gender, with perhaps a number or a declension.
  private(set) var isOnlyGender = false
  /// Whether the cell holds nothing but the number of a declension or conjugation: `3rd`.
  private(set) var isOnlyClass = false

  init(_ cell: String) {
    guard cell.utf8.count <= 60 else { return }
    var words = CellText.words(in: cell)
    // A single letter further on is a gender: `arcis (v)`.
    let names = words.prefix(1) + words.dropFirst().prefix(2).filter { $0.count > 1 }
    partOfSpeech = names.lazy.compactMap { Self.partsOfSpeech[$0] }.first
    words = words.flatMap { Self.contractions[$0] ?? [$0] }
    let genders = words.compactMap { Self.genders[$0] }
    guard !genders.isEmpty else {
      isOnlyClass = cell.first?.isNumber == true && words.allSatisfy(Self.companions.contains)
      return
    }
    isOnlyGender = words.allSatisfy { Self.genders[$0] != nil || Self.companions.contains($0) }
    guard isOnlyGender || partOfSpeech == .noun else { return }
    let isPlural = words.contains { $0 == "pl" || $0 == "plural" }
    gender = genders.joined(separator: "/") + (isPlural ? " pl." : "")
  }

  /// Whether the cell names a part of speech or a gender.
  var isLabel: Bool { partOfSpeech != nil || isOnlyGender }

  /// The part of speech that a heading such as `Nouns` or `Irregular verbs` announces.
  static func partOfSpeech(announcedBy words: [String]) -> PartOfSpeech? {
    guard words.count <= 4, let last = words.last, last.count > 3 else { return nil }
    let singulars = [last, String(last.dropLast()), String(last.dropLast(2))]
    return singulars.lazy.compactMap { $0.count > 3 ? partsOfSpeech[$0] : nil }.first
  }

  private static let partsOfSpeech = [String: PartOfSpeech](byWords: [
    .noun: "noun nouns subst substantive substantiv substantief nomen nom sostantivo sustantivo zn",
    .verb: "verb verbs v vb vt vi verbe verbo verbum werkwoord ww deponent",
    .adjective: "adjective adjectives adj adjektiv adjectif adjetivo aggettivo bijvoeglijk bn",
    .adverb: "adverb adverbs adv adverbe adverbio avverbio adverbium bijwoord",
    .pronoun: "pronoun pronouns pron pronomen pronom pronome pronombre voornaamwoord",
    .preposition:
      "preposition prepositions prep praposition praep preposicion preposizione voorzetsel",
    .conjunction:
      "conjunction conjunctions conj konjunktion subjunktion conjonction conjuncion congiunzione "
      + "voegwoord",
    .numeral: "numeral numerals num number numerale zahlwort telwoord",
    .interjection: "interjection interj interjektion exclamation interiezione",
    .phrase: "phrase phrases idiom expression wendung",
  ])

  /// `n` and `v` are parts of speech as well, and only their column tells which is meant.
  private static let genders = [String: String](byWords: [
    "m.": "m masc masculine maskulin maskulinum masculin masculino maschile mannelijk",
    "f.": "f fem feminine feminin femininum femenino femminile vrouwelijk v",
    "n.": "n nt neut neuter neutrum neutre neutro onzijdig o",
    "c.": "c common",
  ])

  private static let contractions = [
    "mf": ["m", "f"], "mpl": ["m", "pl"], "fpl": ["f", "pl"], "npl": ["n", "pl"],
  ]

  private static let companions: Set<String> = [
    "pl", "plural", "sg", "or", "and", "st", "nd", "rd", "th", "d", "decl", "declension",
  ]
}

extension Dictionary where Key == String {
  /// Makes a look-up table from each value's words, which spaces part.
  init(byWords lists: KeyValuePairs<Value, String>) {
    self = [:]
    for (value, words) in lists {
      for word in words.split(separator: " ") { self[String(word)] = value }
    }
  }
}
