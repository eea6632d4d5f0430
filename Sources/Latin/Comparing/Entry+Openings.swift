extension Entry {
  /// A form by which a list may name the word, and the slot that it then fills.
  typealias Opening = (word: LatinWord, slot: PartSlot?)

  /// The headword in each spelling, and for a verb its infinitive and its third person.
  func openings(in paradigm: Paradigm) -> [Opening] {
    let headwords = variants.isEmpty ? [LatinWord(headword.filter { $0 != "-" })] : variants
    let slots: [PartSlot] = partOfSpeech == .verb ? [.infinitive, .thirdPerson] : []
    return headwords.map { ($0, nil) }
      + slots.flatMap { slot in
        paradigm.forms(where: slot.holds).filter { !$0.isRare }.map { (LatinWord($0.text), slot) }
      }
  }

  /// The nominative plural, if it differs from the headword in length at most.
  func pluralOpenings(in paradigm: Paradigm) -> [Opening] {
    guard !paradigm.forms(where: { $0 == [.nominative, .singular] }).isEmpty else { return [] }
    return paradigm.forms { $0 == [.nominative, .plural] }.filter { !$0.isRare }
      .map { LatinWord($0.text) }.filter { $0.key == Spelling.folded(headword) }.map { ($0, nil) }
  }

  /// What `Citation.firstKey` gives for any entry that names this word.
  package var firstKeys: [String] {
    openings(in: ownParadigm).map { String($0.word.key.prefix { $0 != " " }) }
      .flatMap(SpellingVariants.written)
  }
}
