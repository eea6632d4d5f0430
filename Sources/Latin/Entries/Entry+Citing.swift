/// The ways in which a word may be named, besides the one that its entry chose.
extension Entry {
  /// The words and labels of a text that cites a word, without its punctuation.
  package static func words(in text: String) -> [String] {
    // The capitals of a ligature are its separate letters.
    let spelt = Spelling.withoutLigatures(text).map {
      isTypographic($0) ? $0.uppercased().lowercased() : "\($0)"
    }
    return spelt.joined().split { !$0.isLetter }.flatMap(EntryLabel.parted)
  }

  /// Whether the text is a saying, whose commas part no principal parts: *Cōgitō, ergō sum*.
  package var isSentence: Bool {
    guard !isInflected, partOfSpeech == nil || partOfSpeech == .phrase else { return false }
    let words = EntryText(text)
    let later = words.items.dropFirst().map(\.word)
    guard later.count >= 2, words.genders.isEmpty, !text.contains(" -"),
      !later.contains(where: { $0.sharedLength(with: words.headword) >= 2 })
    else { return words.isSentence }
    let clauses = Set(words.items.map(\.group)).count
    return words.headword.isCapitalized || (2..<words.items.count).contains(clauses)
  }

  /// The headword, or all of a sentence.
  package var lead: String { isSentence ? text : headword }

  /// The headword in each spelling that the entry lists: *ā, ab*, *atque or ac*, *neque (nec)*.
  package var headwordSpellings: [String] {
    guard !isSentence else { return [text] }
    let uninflected: [PartOfSpeech?] = [.preposition, .conjunction, .adverb, .interjection, nil]
    let listsVariants = principalParts.isEmpty && uninflected.contains(partOfSpeech)
    let listed = (listsVariants ? text : headword).prefix { !"([+".contains($0) }
      .split { $0 == "/" || (listsVariants && $0 == ",") }.filter { $0.last != "." }
      .flatMap { Self.words(in: String($0)).split(separator: "or") }
    return [headword] + listed.map { $0.joined(separator: " ") } + bracketedSpelling
  }

  /// The two entries of a text such as `amīca, -ae, f. and amīcus, -ī, m.`; otherwise none.
  package var pair: [Entry] {
    for joint in [" and ", " or ", " & ", " und ", ";", " / "] {
      let halves = text.split(separator: joint).map { Entry(String($0)) }
      if halves.count == 2, halves.allSatisfy({ $0.isInflected && !$0.principalParts.isEmpty }) {
        return halves
      }
    }
    return []
  }

  /// What a dictionary gives of the word, however little of it the entry spells out. A verb's
  /// begin with its first person and its infinitive.
  package var dictionaryParts: [PrincipalPart] {
    let forms = (try? forms()) ?? []
    return Self.dictionaryCells.compactMap { name, cells in
      let spellings = cells.flatMap { cell in
        forms.filter { $0.tags.subtracting([.active, .deponent]) == cell }
      }
      let endings = spellings.map(\.ending).filter { !$0.isEmpty }
      return spellings.isEmpty ? nil : PrincipalPart(name, spellings.map(\.text) + endings)
    }
  }

  /// What one book or another gives for a part: the other spellings of its cell, rare ones too, and
  /// for a supine the future participle.
  package func variants(of part: PrincipalPart) -> [String] {
    var cells = Self.dictionaryCells.first { $0.name == part.name }?.cells ?? []
    if part.name == "supine" {
      cells.append([.future, .participle, .nominative, .singular, .masculine])
    }
    if part.name == "perfect", part.spellings[0].hasSuffix("t") {
      cells = [[.perfect, .indicative, .third, .singular]]
    }
    guard !cells.isEmpty else { return [] }
    return paradigm.forms { cells.contains($0.subtracting([.active, .deponent])) }.map(\.text)
  }

  /// The person and number that the headword's ending would give it, were it a finite verb.
  package var personOfEnding: Tags? {
    guard [.verb, .phrase, nil].contains(partOfSpeech) else { return nil }
    let word = LatinWord(headword)
    return Self.personalEndings.first { word.ends($0.endings) }?.tags
  }

  /// The spelling that a bracket after the first word gives: *neque (nec)*, *ā(b)*.
  private var bracketedSpelling: [String] {
    let pieces = text.split { "()".contains($0) }
    guard principalParts.allSatisfy(\.isGender), pieces.count > 1,
      Self.words(in: String(pieces[0])).count == 1, pieces[1].allSatisfy(\.isLetter)
    else { return [] }
    if pieces[0].last?.isLetter == true { return [String(pieces[0] + pieces[1])] }
    return Tag(word: pieces[1]) == nil ? [String(pieces[1])] : []
  }

  private static func isTypographic(_ letter: Character) -> Bool { ("ﬀ"..."ﬆ").contains(letter) }

  private static let dictionaryCells: [(name: String, cells: [Tags])] = [
    ("present", [[.present, .indicative, .first, .singular]]),
    ("infinitive", [[.present, .infinitive]]),
    ("perfect", [[.perfect, .indicative, .first, .singular]]),
    (
      "supine",
      [
        [.supine, .accusative],
        [.perfect, .participle, .passive, .nominative, .singular, .masculine],
      ]
    ),
    ("genitive", [[.genitive, .singular]]),
    ("feminine", [[.nominative, .singular, .feminine]]),
    ("neuter", [[.nominative, .singular, .neuter]]),
  ]

  /// The longer endings come first.
  private static let personalEndings: [(endings: [String], tags: Tags)] = [
    (["nt", "ntur"], [.third, .plural]), (["t", "tur"], [.third, .singular]),
    (["mus", "mur"], [.first, .plural]), (["tis", "mini"], [.second, .plural]),
    (["s", "sti"], [.second, .singular]),
  ]
}
