/// Finds the place of each item after the headword.
extension EntryFit {
  /// Places an item that is one of the word's parts, or the end of one.
  mutating func fit(_ item: EntryText.Item) -> Bool {
    let order = possibleSlots.sorted { !slots[$0].isFilled && slots[$1].isFilled }
    for isWhole in [true, false] {
      for index in order {
        let found = item.spellings.compactMap { written in
          (isWhole || mayBeEnding(written, in: slots[index]) ? slots[index].fitting : [])
            .first { Self.spells(written, $0, inFull: isWhole) }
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

  /// After the feminine comes the neuter: *illum* is no part of *ille*.
  private var possibleSlots: [Int] {
    let awaitsNeuter = filled.last?.slot.name == "feminine" && !isFilled("neuter")
    return slots.indices.filter {
      !(awaitsNeuter && ["accusative", "masculine"].contains(slots[$0].slot.name))
    }
  }

  private func isFilled(_ name: String) -> Bool {
    slots.contains { $0.slot.name == name && $0.isFilled }
  }

  /// Whether a word can be read as a part cut short. Without a hyphen, *currī* after *currō* is a
  /// whole word and not the end of *cucurrī*; and a mere *-a* names no superlative.
  private func mayBeEnding(_ written: EntryText.Spelled, in place: Place) -> Bool {
    if place.slot.isDegree, !place.isFilled, written.word.count < Self.shortestStem { return false }
    return written.isAbbreviated || written.isStem
      || written.word.sharedLength(with: headword) < Self.shortestStem
  }

  /// Fewer letters are alike by chance, as in *arō, āre*.
  private static let shortestStem = 3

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
  mutating func fitOtherwise(_ item: EntryText.Item) -> Bool {
    let written = item.spellings[0]
    let followsComma = item.group > 0 || written.isAbbreviated
    if let form = spellings.first(where: { $0.key == written.word.key }) {
      pairings.append(Pairing(written: written, form: form, likeness: .same))
      // Et … et is not et.
      return form.key != pairings[0].form.key
    }
    let open = possibleSlots.filter { !slots[$0].isFilled }
    let near = open.flatMap { index in
      slots[index].forms.filter { form in
        // Only a slip in the stem can be one for a form that no dictionary gives: agī is not agis.
        (slots[index].cited.contains(form) || Self.endAlike(written.word, form))
          && mayBeMeant(form, by: written.word)
      }.compactMap { form in
        Self.slipDistance(written, form).map { (distance: $0, index: index, form: form) }
      }
    }.min { $0.distance < $1.distance }
    if mistakesVoice(item) {
      (strangers, isMisshapen) = (strangers + 1, true)
      return followsComma || agreements > 0
    }
    if let near, followsComma || citation.text.items.count > 2 || !citation.text.genders.isEmpty {
      slips += 1
      differ(item, from: near.form, in: near.index, .misspelt)
      return true
    }
    // Where commas part the items, a word before the first is the rest of the headword.
    let hasCommas = citation.text.items.contains { $0.group > 0 }
    guard followsComma || agreements > 0 && !hasCommas else { return false }
    strangers += 1
    let next = open.first { index in
      model.principalParts.contains(where: slots[index].slot.holds) && !slots[index].cited.isEmpty
    }
    if let next {
      // Put in here, the part would stand out of its order: ācer, ācre, ācris.
      let later = slots[next...].map(\.slot.name)
      if filled.contains(where: { later.contains($0.slot.name) }) { isMisshapen = true }
      let cited = slots[next].cited
      let alike = cited.first { $0.key.suffix(2) == written.word.key.suffix(2) }
      differ(item, from: alike ?? cited[0], in: next, .different)
    } else if written.isAbbreviated
      || written.word.sharedLength(with: headword) >= Self.shortestStem
    {
      // Beside another fault, a part too many shows that the entry follows another word's pattern.
      isMisshapen = isMisshapen || pairings.contains { $0.likeness != .same }
    }
    return true
  }

  /// Whether a deponent is given an active perfect, or another verb a perfect with *sum*.
  private func mistakesVoice(_ item: EntryText.Item) -> Bool {
    guard model.partOfSpeech == .verb, isFilled("infinitive"), !isFilled("perfect"),
      let perfect = model.principalParts.first(where: { $0.name == "perfect" })
    else { return false }
    return perfect.spellings[0].contains(" ") ? item.word.ends("i") : item.auxiliary != nil
  }

  private static func endAlike(_ one: LatinWord, _ other: LatinWord) -> Bool {
    one.key.suffix(3) == other.key.suffix(3)
  }

  /// Whether a slip for the form is likelier than a variant that the lexicon lacks. Many verbs have
  /// the regular perfect of their conjugation beside their own, as *vetō* has *vetāvī*.
  private func mayBeMeant(_ form: LatinWord, by written: LatinWord) -> Bool {
    let regular = model.inflectionClass?.first.flatMap { Self.regularPerfects[$0] } ?? []
    let root = regular.lazy.compactMap { written.removing($0) }.first
    let isRegularVariant =
      model.partOfSpeech == .verb && root != nil && root?.key == form.removing("ui")?.key
    return !isRegularVariant && form.ends("it") == written.ends("it")
  }

  /// By the number of the conjugation.
  private static let regularPerfects: [Character: [String]] = ["1": ["aui"], "4": ["iui", "ii"]]

  /// One wrong letter is a slip in all but the shortest words, and two are in a long one.
  private static func slipDistance(_ written: EntryText.Spelled, _ form: LatinWord) -> Int? {
    // An active ending on a deponent's infinitive: sequere for sequī.
    if let root = written.word.removing("ere"), !written.isAbbreviated, form.key == root.key + "i" {
      return 1
    }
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
    let keepsEnding = likeness == .misspelt && Self.endAlike(written.word, form)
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
