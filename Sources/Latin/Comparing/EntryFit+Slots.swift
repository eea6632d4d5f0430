extension EntryFit {
  /// A place in the entry, with the word's forms that may stand there.
  struct Place {
    let slot: PartSlot
    /// The usual ones come first.
    var forms: [LatinWord] = []
    /// Those of them that a dictionary would print there.
    var cited: [LatinWord] = []
    /// An adjective's plurals, which a list gives only after their singulars.
    var plurals: [LatinWord] = []
    var isFilled = false

    var fitting: [LatinWord] { isFilled ? forms + plurals : forms }
  }

  mutating func makeSlots(of paradigm: Paradigm, besides taken: PartSlot?) {
    let all = PartSlot.all(for: model.partOfSpeech)
    let forms = paradigm.forms { tags in tags.isEmpty || all.contains { $0.holds(tags) } }
    let spelt = forms.map { form in LatinWord.words(in: form.text).map { respelling?($0) ?? $0 } }
    let usual = forms.indices.filter { !forms[$0].isRare }
    let usualFirst = usual + forms.indices.filter { forms[$0].isRare }
    let hasSingular = !isPlural && usual.contains { forms[$0].tags.contains(.singular) }
    // Books give quis and its compounds the feminine of quī, which we have only as their plural.
    let hasGenders =
      model.partOfSpeech == .adjective
      || model.partOfSpeech == .pronoun && !headword.key.contains("quis")
    slots = all.map { slot in
      var place = Place(slot: slot)
      for index in usualFirst where slot.holds(forms[index].tags) && Self.mayBePart(forms[index]) {
        let isOtherNumber = forms[index].tags.contains(hasSingular ? .plural : .singular)
        if hasGenders, hasSingular, isOtherNumber {
          place.plurals += spelt[index]
          continue
        }
        place.forms += spelt[index]
        if !isOtherNumber, slot.cites(forms[index].tags) { place.cited += spelt[index] }
      }
      // Where we give fugitūrus for want of a supine, many books give one all the same.
      if slot.name == "supine", !place.forms.isEmpty, place.forms[0].ends("urus") {
        let supines = place.forms.filter { $0.ends("urus") }.map { $0.dropLast(4) + "um" }
        (place.forms, place.cited) = (place.forms + supines, place.cited + supines)
      }
      let isFirstPerson =
        slot.name == "first person" && place.forms.first?.key == pairings[0].form.key
      place.isFilled = slot.name == taken?.name || isFirstPerson
      return place
    }
    spellings = forms.indices.filter { forms[$0].tags.isEmpty }.flatMap { spelt[$0] }
    usualKeys = usual.flatMap { spelt[$0] }.map(\.key)
  }

  /// In an entry, *sequere* is a slip for the infinitive and never the second person.
  private static func mayBePart(_ form: Form) -> Bool {
    !form.ending.hasSuffix(" esse") && !(form.tags.contains(.second) && form.ending.hasSuffix("re"))
  }
}
