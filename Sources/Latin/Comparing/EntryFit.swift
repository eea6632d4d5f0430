/// How an entry as a list writes it agrees, part by part, with a sound entry for one word.
package struct EntryFit {
  /// One spelling in the list's entry, and the form that it stands for.
  struct Pairing {
    let written: EntryText.Spelled
    let form: LatinWord
    let likeness: Likeness
  }

  /// How near a written part comes to its form.
  enum Likeness {
    case same
    /// A letter or two are wrong.
    case misspelt
    case different
  }

  let citation: Citation
  let model: Entry
  var pairings: [Pairing] = []
  /// The first word of the form that the entry opens with, as the lexicon spells it.
  private(set) var headword = LatinWord.empty
  private(set) var respelling: Respelling?
  private(set) var headwordLength = 1
  /// The items after the headword, each with the slot that it was the first to fill.
  var filled: [(item: EntryText.Item, slot: PartSlot, forms: [LatinWord])] = []

  /// How many parts, the gender among them, bear the word out.
  package internal(set) var agreements = 0
  /// How many parts are misspelt; a wrong gender is one.
  package internal(set) var slips = 0
  /// How many parts are no form that the word has, nor near to one.
  package internal(set) var strangers = 0
  /// Whether a difference is one that would make it another word: in the declension, the
  /// conjugation or the length of a vowel of the headword.
  package internal(set) var suggestsAnotherWord = false
  /// Whether a number such as the 1 of *volō (1)* is the verb's conjugation.
  package internal(set) var isNumberedAlike = false
  private(set) var hasWrongGender = false

  /// Whether it names a noun by a plural that is spelt as the singular: *artūs, artuum*.
  private(set) var isPlural = false
  private(set) var opensWithThirdPerson = false
  /// Whether its parts follow another pattern than the word's: *audeō, audēre, ausī, ausum*.
  var isMisshapen = false

  var slots: [Place] = []
  /// The other spellings of a word that does not change.
  var spellings: [LatinWord] = []
  /// The forms that the word's tables show.
  var usualKeys: [String] = []

  /// Nil unless the entry opens with the word, and what follows could be its parts.
  package init?(_ citation: Citation, to model: Entry) {
    self.citation = citation
    self.model = model
    let paradigm = model.ownParadigm
    let text = citation.text
    let hasPluralGenitive =
      model.partOfSpeech == .noun && text.items.count == 2
      && text.items[1].word.ends("uum", "ium", "erum")
    let plurals = hasPluralGenitive ? model.pluralOpenings(in: paradigm) : []
    isPlural = !plurals.isEmpty
    guard let opening = open(among: plurals + model.openings(in: paradigm)), compareGender() else {
      return nil
    }
    let items = text.items.dropFirst(headwordLength) + [text.genitive].compactMap(\.self)
    if !items.isEmpty { makeSlots(of: model.withOtherSpellings(paradigm), besides: opening.slot) }
    for item in items where !item.spellings.isEmpty {
      guard fit(item) || fitOtherwise(item) else { return nil }
    }
    // Aliēnus ā litterīs. is a sentence, and no entry with two wrong parts.
    if strangers > 0, citation.isPunctuated { return nil }
    // After any other word than a verb, a number may be that of a homograph.
    if model.partOfSpeech == .verb, let number = text.numbers.first,
      model.inflectionClass?.hasPrefix(String(number)) == true
    {
      isNumberedAlike = true
      agreements += 1
    }
    opensWithThirdPerson = opening.slot?.name == PartSlot.thirdPerson.name
    // Alone, ambulat is a form and not the word.
    if opensWithThirdPerson, agreements == 0 { return nil }
  }

  package var differences: Int { slips + strangers + (suggestsAnotherWord ? 1 : 0) }

  /// Whether something else stands in the place of one of the word's principal parts.
  package var hasWrongPart: Bool { isMisshapen || pairings.contains { $0.likeness == .different } }

  /// Whether a verb is given by its headword and the number of another conjugation: *amō (2)*.
  package var isMisnumbered: Bool {
    let numbers = citation.text.numbers
    guard model.partOfSpeech == .verb, filled.isEmpty, !numbers.isEmpty,
      let own = model.inflectionClass, let number = own.first?.wholeNumberValue
    else { return false }
    // Books count the verbs in -iō as a third, a fourth or a fifth conjugation.
    return !numbers.contains(number) && !(own.contains("iō") && numbers.contains { $0 > number })
  }

  /// How many parts are forms that are recognised but not taught.
  package var rareParts: Int { filled.count { !$0.forms.contains { usualKeys.contains($0.key) } } }

  /// Whether the entry marks macrons, and just the word's own in its headword.
  package var isMarkedAlike: Bool {
    citation.text.hasMacron && pairings[0].form.couldBe(pairings[0].written.word)
  }

  /// Whether the word is a name, and the entry has no capital.
  package var lacksCapital: Bool { headword.isCapitalized && !isCapitalizedAlike }

  package var isCapitalizedAlike: Bool {
    pairings[0].form.isCapitalized == pairings[0].written.word.isCapitalized
  }

  private mutating func open(among openings: [Entry.Opening]) -> Entry.Opening? {
    let written = citation.text.items.compactMap(\.spellings.first)
    guard let first = written.first, !first.isAbbreviated || model.text.hasPrefix("-"),
      !first.isStem
    else { return nil }
    let keys = SpellingVariants.usual(for: first.word.key)
    for opening in openings {
      let pieces = LatinWord.words(in: opening.word.text)
      guard let head = pieces.first, keys.contains(head.key),
        pieces.dropFirst().map(\.key) == written.prefix(pieces.count).dropFirst().map(\.word.key)
      else { continue }
      headword = head
      headwordLength = pieces.count
      respelling = Respelling(from: head, to: first.word, keepingMarks: false)
      pairings = zip(written, pieces).map {
        Pairing(written: $0, form: respelling?($1) ?? $1, likeness: .same)
      }
      suggestsAnotherWord = VowelLength.isContradicted(pairings[0].form, by: first.word)
      return opening
    }
    return nil
  }

  /// False if the word has no gender for the entry to give.
  private mutating func compareGender() -> Bool {
    let genders = citation.text.genders
    guard !genders.isEmpty else { return true }
    guard model.partOfSpeech == .noun else {
      return model.partOfSpeech == .pronoun || model.partOfSpeech == .numeral || genders.count > 2
    }
    hasWrongGender = !model.genders.isEmpty && !genders.contains(where: model.genders.contains)
    if hasWrongGender { slips += 1 } else { agreements += 1 }
    return true
  }
}
