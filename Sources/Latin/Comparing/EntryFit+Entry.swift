extension EntryFit {
  /// The list's entry with the word's own grammar, and with its parts written out.
  ///
  /// Some courses list every verb by its third person, so only the meaning can say that *cōnstat*
  /// `isImpersonal`.
  package func entry(as partOfSpeech: PartOfSpeech?, isImpersonal: @autoclosure () -> Bool = false)
    -> Entry
  {
    let text = citation.text
    let genders = hasWrongGender ? model.genders : text.genders
    let gender = model.partOfSpeech == .noun && !genders.isEmpty
    return model.cited(
      as: citation.source, headwordEnd: text.items[headwordLength - 1].end,
      parts: filled.map(part) + (gender ? [PrincipalPart(genders: genders)] : []),
      respelling: ownSpelling, partOfSpeech: partOfSpeech,
      restriction: isPlural ? .plural : opensWithThirdPerson && isImpersonal() ? .impersonal : nil)
  }

  /// A book that marks every vowel on which books agree has its own way with the others.
  private var ownSpelling: Respelling? {
    let isMarked = corrected(keepingConventions: true) == citation.source
    return Respelling(from: headword, to: pairings[0].written.word, keepingMarks: isMarked)
  }

  /// The part in full, then as the lexicon and as the list give it.
  private func part(item: EntryText.Item, slot: PartSlot, forms: [LatinWord]) -> PrincipalPart {
    let usual = isPlural ? nil : model.principalParts.first(where: slot.holds)
    let respelling = ownSpelling
    let others = (usual?.spellings ?? []).map { respelling?(LatinWord($0)).text ?? $0 }
    let own =
      headwordLength > 1
      ? [] : forms.map { self.respelling == nil ? (respelling?($0) ?? $0).text : $0.text }
    let compound = item.auxiliary.map { auxiliary in own.map { "\($0) \(auxiliary)" } } ?? []
    return PrincipalPart(
      usual?.name ?? slot.name, compound + own + others + item.spellings.map(\.word.text))
  }
}
