/// Decides what kind of word an entry describes, and hands it to the reader of that kind.
struct EntryReader {
  let text: EntryText
  let stated: PartOfSpeech?

  func read() -> EntryReading {
    guard !text.headword.key.isEmpty else { return phrase }
    if let reading = readInflected() { return reading }
    guard isOneWord, !text.isSentence else { return phrase }
    let gender = NounReader(text: text).gender
    let isUninflected = text.isIndeclinable || !mayInflect || stated == .numeral
    return EntryReading(
      isUninflected ? .uninflected : .missingParts, gender.isEmpty ? nil : .noun, parts: gender)
  }

  /// The spellings of an uninflected word: *ā, ab* and *tum or tunc*. Of anything else, the first.
  var variants: [LatinWord] {
    let items = mayInflect && stated != nil ? Array(text.items.prefix(1)) : text.items
    let alone = items.filter { item in
      item.end == items[0].end || isRunOfVariants || items.count { $0.group == item.group } == 1
    }
    return alone.flatMap(\.spellings).filter { !$0.isAbbreviated }.map(\.word)
  }

  private var phrase: EntryReading {
    let isEvident = stated == nil && text.items.count > 1 && text.genders.isEmpty
    var reading = EntryReading(
      mayInflect ? .phrase : .uninflected,
      isEvident && (text.firstBreak == nil || text.isSentence) ? .phrase : nil)
    reading.headwordLength = nil
    return reading
  }

  private var mayInflect: Bool { may(be: .noun, .verb, .adjective, .pronoun, .numeral) }

  private func may(be kinds: PartOfSpeech...) -> Bool { stated.map(kinds.contains) ?? true }

  private var isOneWord: Bool {
    text.items.count == 1 || text.items[1].group > 0 || isRunOfVariants
      || text.items[1].spellings.first?.isAbbreviated != false
  }

  /// *Ā ab abs*, without commas.
  private var isRunOfVariants: Bool {
    text.headword.count == 1 && text.items.allSatisfy { $0.word.count <= 3 }
      && text.items.allSatisfy { $0.word.key.hasPrefix(text.headword.key) }
  }

  private func readInflected() -> EntryReading? {
    guard mayInflect, text.items[0].spellings.first?.isAbbreviated == false else { return nil }
    if let irregular = readIrregular() { return irregular }
    guard !text.isIndeclinable else { return nil }
    if text.genders.isEmpty {
      let verbs = VerbReader(text: text, isStatedVerb: stated == .verb)
      if may(be: .verb), let verb = verbs.read() { return verb }
      if may(be: .adjective, .pronoun, .numeral),
        let adjective = AdjectiveReader(text: text, stated: stated).read()
      {
        return adjective
      }
    }
    return may(be: .noun, .pronoun, .numeral)
      ? NounReader(text: text).read() : nil
  }

  /// A pronoun or the like, provided that the entry's other words are forms of it.
  private func readIrregular() -> EntryReading? {
    let others = text.items.dropFirst().filter { !$0.spellings.isEmpty }
    // Alone, hīc is an adverb; before haec it is how older books write the pronoun.
    let headword = others.first?.word.key == "haec" ? LatinWord(text.headword.key) : text.headword
    guard let word = IrregularWord.named(headword),
      stated == nil || (stated == .verb) == (word.partOfSpeech == .verb)
    else { return nil }
    if let next = others.first, next.group == 0, !next.spellings[0].isAbbreviated,
      next.word.count > 2,
      word.paradigm.forms(matching: next.word.key).isEmpty, text.genders.isEmpty
    {
      return nil
    }
    let names: [String] =
      switch (word.partOfSpeech, others.count) {
      case (.verb, _): []
      case (.noun, _): ["genitive"]
      case _ where Self.personal.contains(text.headword): ["genitive", "dative", "accusative"]
      case _ where Self.reflexive.contains(text.headword): []
      case (_, 1): ["neuter"]
      default: ["feminine", "neuter"]
      }
    let parts = zip(names, others).map { name, item in
      PrincipalPart(name, Self.spellOut(item, of: word, as: name), written: item)
    }
    let gender = word.partOfSpeech == .noun ? NounReader(text: text).gender : []
    return EntryReading(word, parts: parts + gender)
  }

  /// The form that an abbreviation stands for: *illud* for the *-ud* of *ille, -a, -ud*.
  private static func spellOut(_ item: EntryText.Item, of word: IrregularWord, as name: String)
    -> [LatinWord]
  {
    guard item.spellings[0].isAbbreviated || item.word.count <= 2, let tag = Tag(word: name) else {
      return []
    }
    let forms = word.paradigm.forms.filter { $0.tags.contains(tag) }.map { LatinWord($0.text) }
    return forms.first { $0.key.hasSuffix(item.word.key) }.map { [$0] } ?? []
  }

  private static let personal: WordSet = "ego tū nōs vōs nēmō"
  private static let reflexive: WordSet = "suī sē mīlle plūs"
}
