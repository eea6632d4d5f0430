import Latin

/// What the name at the top of a column says about it, in the languages that Latin is taught in.
enum ColumnName: Equatable {
  case latin
  /// `word`, `term`, `front`: the Latin, unless the content says otherwise.
  case headword
  /// A principal part, or the genitive.
  case part
  case meaning
  /// `answer`, `back`, `definition`: the meaning, unless the content says otherwise.
  case answer
  case gender, partOfSpeech, lesson, note, tags
  /// Known, and of no use on a card: an id, a rank, a declension.
  case unused

  /// A longer text is no name, for a column or for a lesson.
  static let longest = 60

  /// Reads a name by its words, of which the most telling counts: `Latin example` is a note.
  init?(_ cell: String) {
    guard cell.utf8.count <= Self.longest else { return nil }
    let words = Spelling.plainWords(in: Self.partingCapitals(in: cell))
    if let whole = Self.names[words.joined()] ?? (cell == "#" ? .unused : nil) {
      self = whole
      return
    }
    let found = words.compactMap { word in
      word.count > 2 || word == "id" || word == "pp"
        ? Self.names[word] ?? Self.shortened(word) : nil
    }
    guard let name = Self.precedence.first(where: found.contains) else { return nil }
    self = name
  }

  /// Whether a row could be a header: a test that is quick enough to run on every row.
  static func mayFill(_ cells: [String]) -> Bool {
    !cells.contains { $0.containsByte { $0 == UInt8(ascii: ",") } }
      && cells.count { names[CellText.firstWord(of: $0)] != nil } >= 2
  }

  /// The long names that people cut short, as in `Transl.`
  private static func shortened(_ word: String) -> ColumnName? {
    let whole = [
      "definition", "translation", "english", "vocabulary", "infinitive", "genitive", "lektion",
      "lesson", "bedeutung",
    ]
    return word.count < 4 ? nil : whole.first { $0.hasPrefix(word) }.flatMap { names[$0] }
  }

  /// The role that the name gives with no need to look at the content.
  var role: ColumnRole? {
    switch self {
    case .gender: .gender
    case .partOfSpeech: .partOfSpeech
    case .lesson: .lesson
    case .note: .note
    case .tags: .tags
    case .unused: .ignored
    case .latin, .headword, .part, .meaning, .answer: nil
    }
  }

  var isForLatin: Bool { self == .latin || self == .headword || self == .part }
  var isForMeaning: Bool { self == .meaning || self == .answer }

  /// `PartOfSpeech` becomes `Part Of Speech`.
  private static func partingCapitals(in name: String) -> String {
    name.reduce(into: "") { result, letter in
      if letter.isUppercase, result.last?.isLowercase == true { result.append(" ") }
      result.append(letter)
    }
  }

  private static let precedence: [ColumnName] = [
    .note, .lesson, .unused, .meaning, .answer, .part, .tags, .partOfSpeech, .latin, .gender,
    .headword,
  ]

  private static let names = [String: ColumnName](byWords: [
    .latin: "latin latine latein lateinisch latijn latino latim latina lacina lat la",
    .headword: """
    word words term terms headword lemma entry vocab vocabulary vocabulum front question \
    dictionary dictionaryform wort vokabel grundform woord grondwoord mot parola palabra nominative nom \
    nominativ noun verb adjective
    """,
    .part: """
    genitive gen genitiv genitivo genitif infinitive inf infinitiv infinito infinitif present \
    pres prasens perfect perf prf perfekt perfetto supine supinum participle ptcp ppp pp parts \
    principal principle forms formen middenkolom stammformen paradigm paradigma masculine feminine neuter
    """,
    .meaning: """
    meaning meanings translation translations english eng en anglice gloss significatio german \
    deutsch de bedeutung ubersetzung dutch nederlands nl betekenis vertaling french francais fr \
    traduction sens italian italiano significato traduzione spanish espanol significado \
    traduccion portuguese portugues traducao polish polski swedish svenska danish dansk \
    norwegian norsk czech russian greek hungarian magyar
    """,
    .answer: "definition definitions def defs sense senses answer back",
    .gender: "gender genus geschlecht geslacht genre genere genero",
    .partOfSpeech: """
    pos partofspeech speech type wordtype class wordclass wortart woordsoort nature grammar
    """,
    .lesson: """
    lesson lessons chapter chapters chap ch cap unit stage week level module section lektion \
    kapitel kap woche lectio capitulum les hoofdstuk lecon chapitre unite lezione capitolo unita \
    leccion capitulo unidad tema
    """,
    .note: """
    note notes comment comments remark remarks example examples sentence hint mnemonic \
    derivative derivatives afleiding etymology anmerkung beispiel notiz hinweis opmerking remarque \
    beispielsatz fremdwort fremdworter voorbeeld exemple derives esempio derivati ejemplo \
    derivados nota notas
    """,
    .tags: "tag tags category categories topic theme group groups kategorie thema",
    .unused: """
    id no nr num number index rank frequency freq count page date deck audio sound image \
    pronunciation ipa declension decl conjugation conj deklination konjugation stem verbtype \
    book boek buch dative accusative ablative vocative plural
    """,
  ])
}
