/// Finds the place of each item after the headword.
extension EntryFit {
  mutating func makeSlots(of paradigm: Paradigm, besides taken: PartSlot?) {
    let all = PartSlot.all(for: model.partOfSpeech)
    let forms = paradigm.forms { tags in tags.isEmpty || all.contains { $0.holds(tags) } }
    let spelt = forms.map { form in LatinWord.words(in: form.text).map { respelling?($0) ?? $0 } }
    let usual = forms.indices.filter { !forms[$0].isRare }
    let usualFirst = usual + forms.indices.filter { forms[$0].isRare }
    let headword = pairings[0].form.key
    slots = all.map { slot in
      let words = usualFirst.filter {
        // In an entry, sequere is a slip for the infinitive and never the second person.
        slot.holds(forms[$0].tags) && !forms[$0].ending.hasSuffix(" esse")
          && !(forms[$0].tags.contains(.second) && forms[$0].ending.hasSuffix("re"))
      }
      .flatMap { spelt[$0] }
      // Where we give fugitūrus, many books give a supine.
      let supines = words.filter { $0.key.hasSuffix("urus") }.map { $0.dropLast(4) + "um" }
      let isFirstPerson = slot.name == "first person" && words.first?.key == headword
      return (slot, words + supines, slot.name == taken?.name || isFirstPerson)
    }
    spellings = forms.indices.filter { forms[$0].tags.isEmpty }.flatMap { spelt[$0] }
    usualKeys = usual.flatMap { spelt[$0] }.map(\.key)
  }

  /// Places an item that is one of the word's parts, or the end of one.
  mutating func fit(_ item: EntryText.Item) -> Bool {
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
  mutating func fitOtherwise(_ item: EntryText.Item) -> Bool {
    let written = item.spellings[0]
    let followsComma = item.group > 0 || written.isAbbreviated
    if let form = spellings.first(where: { $0.key == written.word.key }) {
      pairings.append(Pairing(written: written, form: form, likeness: .same))
      // Et … et is not et.
      return form.key != pairings[0].form.key
    }
    let open = slots.indices.filter { !slots[$0].isFilled }
    let near = open.flatMap { index in
      slots[index].forms.filter { mayBeMeant($0, by: written.word) }.compactMap { form in
        Self.slipDistance(written, form).map { (distance: $0, index: index, form: form) }
      }
    }.min { $0.distance < $1.distance }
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
      model.principalParts.contains(where: slots[index].slot.holds) && !slots[index].forms.isEmpty
    }
    if let next { differ(item, from: slots[next].forms[0], in: next, .different) }
    return true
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
