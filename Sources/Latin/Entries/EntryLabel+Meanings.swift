/// Labels also stand in meanings, as in `envy (+ dat.)`, among words that they must not be taken for.
extension EntryLabel {
  /// Whether a plain lower-case word of a meaning speaks of grammar wherever it stands.
  package static func isGrammar(inMeaning word: String) -> Bool {
    if Tag(word: word)?.category == .case { return true }
    if let tag = Tag(rawValue: word), tag.category == .number { return true }
    return EntryLabel(word[...]) == .governedCase
      ? word != "with" : ["indic", "adv", "adj"].contains(word)
  }

  /// Whether a word is a label when it stands before a meaning: `prep. through`, `f. friend`.
  package static func opensMeaning(_ word: String) -> Bool {
    switch EntryLabel(word[...]) {
    case .partOfSpeech: true
    case .gender: Tag(rawValue: word) != nil
    default: word == "conj" || isGrammar(inMeaning: word)
    }
  }

  /// The labels that a word runs together, as `mf` and `fpl` do; otherwise the word itself.
  static func parted(_ word: Substring) -> [String] {
    guard word.count > 1, case .gender(let genders, let isPlural) = EntryLabel(word),
      isPlural || genders.count > 1
    else { return [String(word)] }
    return (genders + (isPlural ? [.plural] : [])).map(\.rawValue)
  }
}
