extension EntryFit {
  /// The list's entry with its slips mended and its macrons in place, and otherwise as it was. A
  /// part that is not near to any form is replaced only on request.
  package func corrected(replacingStrangers: Bool = false) -> String {
    if replacingStrangers, !canBeMendedInParts { return rewritten }
    // A book that marks only a vowel here and there has no convention about the rest.
    let marksAllOthers = pairings.allSatisfy { pairing in
      pairing.likeness != .same
        || marked(pairing, keepingConventions: true).map { $0 == pairing.written.source } ?? true
    }
    return corrected(
      replacingStrangers: replacingStrangers,
      keepingConventions: citation.text.hasMacron && marksAllOthers)
  }

  /// False if it is misshapen, or a replaced part would stand twice, as in *quatiō, quatere,
  /// quassus, quassus*, without its *sum*, or beside a part too many, as in *vetus, veteris, um*.
  private var canBeMendedInParts: Bool {
    guard hasWrongPart else { return true }
    let compounds = model.principalParts.flatMap(\.spellings).map(LatinWord.words(in:))
      .filter { $0.count > 1 }.map { $0[0].key }
    let hasAuxiliary = citation.text.items.contains { $0.auxiliary != nil }
    let hasSurplus =
      citation.text.items.count - headwordLength > model.principalParts.count { !$0.isGender }
    return !isMisshapen && !hasSurplus
      && pairings.filter { $0.likeness == .different }.allSatisfy { replaced in
        pairings.count { $0.form.text == replaced.form.text } == 1
          && (hasAuxiliary || !compounds.contains(replaced.form.key))
      }
  }

  /// The lexicon's entry, with what the list has after the parts, such as “(+ abl.)”.
  private var rewritten: String {
    guard citation.text.genders.isEmpty, let last = citation.text.items.last else {
      return model.text
    }
    let rest = citation.source[last.end...]
    let auxiliary = last.auxiliary.flatMap { rest.firstRange(of: $0) }
    return model.text + rest[(auxiliary?.upperBound ?? rest.startIndex)...]
  }

  func corrected(replacingStrangers: Bool = false, keepingConventions: Bool) -> String {
    var edits: [(source: Substring, text: String)] = pairings.compactMap { pairing in
      let source = pairing.written.source
      switch pairing.likeness {
      case .same:
        return marked(pairing, keepingConventions: keepingConventions).map { (source, $0) }
      case .misspelt: return (source, pairing.form.text)
      case .different: return replacingStrangers ? (source, pairing.form.text) : nil
      }
    }
    if hasWrongGender, let label = citation.text.genderLabel {
      let gender = model.genders.map(\.rawValue).joined(separator: "/")
      edits.append(
        (label, label.prefix(while: \.isNumber) + gender + (label.hasSuffix("pl") ? "pl" : "")))
    }
    var text = ""
    var place = citation.source.startIndex
    for edit in edits.sorted(by: { $0.source.startIndex < $1.source.startIndex })
    where edit.source.startIndex >= place {
      text += citation.source[place..<edit.source.startIndex] + edit.text
      place = edit.source.endIndex
    }
    return text + citation.source[place...]
  }

  private func marked(_ pairing: Pairing, keepingConventions: Bool) -> String? {
    let (written, form) = (pairing.written, pairing.form)
    guard written.source.count(where: \.isLetter) == written.word.count,
      let found = form.key.ranges(of: written.word.key).last
    else { return nil }
    // The -ēre of haerēre overlaps an earlier ere.
    let start =
      form.ends(written.word.key) && !written.isStem
      ? form.count - written.word.count
      : form.key.distance(from: form.key.startIndex, to: found.lowerBound)
    return VowelLength.marking(
      written.source, as: form, from: start, keepingConventions: keepingConventions)
  }
}
