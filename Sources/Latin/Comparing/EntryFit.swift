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
  private(set) var pairings: [Pairing] = []
  private(set) var respelling: Respelling?
  private(set) var headwordLength = 1
  /// The items after the headword, each with the slot that it was the first to fill.
  private(set) var filled: [(item: EntryText.Item, slot: PartSlot, forms: [LatinWord])] = []

  /// How many parts, the gender among them, bear the word out.
  package private(set) var agreements = 0
  /// How many parts are misspelt; a wrong gender is one.
  package private(set) var slips = 0
  /// How many parts are no form that the word has, nor near to one.
  package private(set) var strangers = 0
  /// Whether a difference is one that would make it another word: in the declension, the
  /// conjugation or the length of a vowel of the headword.
  package private(set) var suggestsAnotherWord = false
  /// Whether a number such as the 1 of *volō (1)* is the verb's conjugation.
  package private(set) var isNumberedAlike = false
  private(set) var hasWrongGender = false

  private var slots: [(slot: PartSlot, forms: [LatinWord], isFilled: Bool)] = []

  /// Nil unless the entry opens with the word, and what follows could be its parts.
  package init?(_ citation: Citation, to model: Entry) {
    self.citation = citation
    self.model = model
    let paradigm = model.ownParadigm
    guard let opening = open(among: model.openings(in: paradigm)), compareGender() else {
      return nil
    }
    let text = citation.text
    let items = text.items.dropFirst(headwordLength) + [text.genitive].compactMap(\.self)
    if !items.isEmpty { makeSlots(of: model.paradigm, besides: opening.slot) }
    for item in items where !item.spellings.isEmpty {
      guard fit(item) || fitOtherwise(item) else { return nil }
    }
    // After any other word than a verb, a number may be that of a homograph.
    if model.partOfSpeech == .verb, let number = text.numbers.first,
      model.inflectionClass?.hasPrefix(String(number)) == true
    {
      isNumberedAlike = true
      agreements += 1
    }
    // Alone, ambulat is a form and not the word.
    if opening.slot?.name == PartSlot.thirdPerson.name, agreements == 0 { return nil }
  }

  package var differences: Int { slips + strangers + (suggestsAnotherWord ? 1 : 0) }

  /// Whether the entry marks macrons, and just the word's own in its headword.
  package var isMarkedAlike: Bool {
    citation.text.hasMacron && pairings[0].form.couldBe(pairings[0].written.word)
  }

  package var isCapitalizedAlike: Bool {
    pairings[0].form.isCapitalized == pairings[0].written.word.isCapitalized
  }

  // MARK: - The headword and the gender

  private mutating func open(among openings: [Entry.Opening]) -> Entry.Opening? {
    let items = citation.text.items
    for opening in openings.sorted(by: { $0.word.key.contains(" ") && !$1.word.key.contains(" ") })
    {
      let pieces = opening.word.text.split(separator: " ").map(LatinWord.init)
      if pieces.count > 1, items.prefix(pieces.count).map(\.word.key) == pieces.map(\.key) {
        headwordLength = pieces.count
        pairings = zip(items, pieces).map {
          Pairing(written: $0.spellings[0], form: $1, likeness: .same)
        }
        return opening
      }
      let whole = pieces.reduce(LatinWord.empty, +)
      let written = items[0].spellings[0]
      guard SpellingVariants.usual(for: written.word.key).contains(whole.key),
        written.isAbbreviated == model.text.hasPrefix("-"), !written.isStem
      else { continue }
      respelling = Respelling(from: whole, to: written.word)
      let form = respelling?(whole) ?? whole
      pairings = [Pairing(written: written, form: form, likeness: .same)]
      suggestsAnotherWord = VowelLength.isContradicted(form, by: written.word)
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

  // MARK: - The parts

  private mutating func makeSlots(of paradigm: Paradigm, besides taken: PartSlot?) {
    let all = PartSlot.all(for: model.partOfSpeech)
    let forms = paradigm.forms { tags in tags.isEmpty || all.contains { $0.holds(tags) } }
    let headword = pairings[0].form.key
    slots = all.map { slot in
      let held = forms.filter { slot.holds($0.tags) && !$0.ending.hasSuffix(" esse") }
      let words = (held.filter { !$0.isRare } + held.filter(\.isRare)).flatMap(words)
      let isFirstPerson = slot.name == "first person" && words.first?.key == headword
      return (slot, words, slot.name == taken?.name || isFirstPerson)
    }
    spellings = forms.filter(\.tags.isEmpty).flatMap(words)
  }

  /// The other spellings of a word that does not change.
  private var spellings: [LatinWord] = []

  /// The words of a form, and then all of them run together.
  private func words(of form: Form) -> [LatinWord] {
    let pieces = form.text.split(separator: " ").map(LatinWord.init)
    return (pieces.count > 1 ? pieces + [pieces.reduce(.empty, +)] : pieces).map {
      respelling?($0) ?? $0
    }
  }

  /// Places an item that is one of the word's parts, or the end of one.
  private mutating func fit(_ item: EntryText.Item) -> Bool {
    let order = slots.indices.sorted { !slots[$0].isFilled && slots[$1].isFilled }
    for isWhole in [true, false] {
      for index in order {
        let found = item.spellings.compactMap { written in
          slots[index].forms.first { Self.spells(written, $0, inFull: isWhole) }
            .map { Pairing(written: written, form: $0, likeness: .same) }
        }
        guard !found.isEmpty else { continue }
        agreements += 1
        place(found, of: item, in: index)
        return true
      }
    }
    return false
  }

  private static func spells(_ written: EntryText.Spelled, _ form: LatinWord, inFull: Bool) -> Bool
  {
    let key = written.word.key
    if inFull {
      return !written.isAbbreviated
        && (key == form.key
          || (key.first == form.key.first && SpellingVariants.usual(for: key).contains(form.key)))
    }
    return written.isStem ? form.key.dropLast().contains(key) : form.key.hasSuffix(key)
  }

  /// Places any other item. False if it shows the text to be a phrase.
  private mutating func fitOtherwise(_ item: EntryText.Item) -> Bool {
    let written = item.spellings[0]
    let followsComma = item.group > 0 || written.isAbbreviated
    if let form = spellings.first(where: { $0.key == written.word.key }) {
      pairings.append(Pairing(written: written, form: form, likeness: .same))
      // Et … et is not et.
      return form.key != pairings[0].form.key
    }
    let open = slots.indices.filter { !slots[$0].isFilled }
    let near = open.flatMap { index in
      slots[index].forms.compactMap { form in
        Self.slipDistance(written, form).map { (distance: $0, index: index, form: form) }
      }
    }.min { $0.distance < $1.distance }
    if let near, followsComma || citation.text.items.count > 2 || !citation.text.genders.isEmpty {
      slips += 1
      differ(item, from: near.form, in: near.index, .misspelt)
      return true
    }
    guard followsComma || agreements > 0 else { return false }
    strangers += 1
    let next = open.first { index in
      model.principalParts.contains(where: slots[index].slot.holds) && !slots[index].forms.isEmpty
    }
    if let next { differ(item, from: slots[next].forms[0], in: next, .different) }
    return true
  }

  /// One wrong letter is a slip in all but the shortest words, and two are in a long one.
  private static func slipDistance(_ written: EntryText.Spelled, _ form: LatinWord) -> Int? {
    let allowed = form.count >= 9 ? 2 : form.count >= 4 ? 1 : 0
    guard !written.isAbbreviated, abs(written.word.count - form.count) <= allowed else {
      return nil
    }
    let distance = EditDistance.between(Array(written.word.key.utf8), Array(form.key.utf8))
    return distance <= allowed ? distance : nil
  }

  private mutating func differ(
    _ item: EntryText.Item, from form: LatinWord, in index: Int, _ likeness: Likeness
  ) {
    let written = item.spellings[0]
    // A slip in the stem leaves the ending, and with it the class, as it is.
    let keepsEnding = likeness == .misspelt && written.word.key.suffix(3) == form.key.suffix(3)
    if slots[index].slot.settlesClass, !keepsEnding { suggestsAnotherWord = true }
    place([Pairing(written: written, form: form, likeness: likeness)], of: item, in: index)
  }

  private mutating func place(_ found: [Pairing], of item: EntryText.Item, in index: Int) {
    pairings += found
    guard !slots[index].isFilled else { return }
    slots[index].isFilled = true
    filled.append((item, slots[index].slot, found.map(\.form)))
  }
}
