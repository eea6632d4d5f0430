import Latin

/// What a student may add to a Latin answer unasked: the entry's labels, the case that the word
/// takes, and the principal parts that the entry only implies.
struct Additions {
  private let entry: Entry
  /// The entry's own words, folded.
  private let written: Set<String>
  /// The cases and numbers that the entry or its meaning names.
  private let tags: Tags

  init(to entry: Entry, meaning: String) {
    let words = Entry.words(in: entry.text)
    self.entry = entry
    written = Set(words.map(Spelling.folded))
    tags = Phrase.tags(in: words + Phrase.words(in: meaning))
  }

  /// `namesCase` tells the *dat* of `+ dat.` from the Latin word.
  func allow(_ word: String, namesCase: Bool) -> Bool {
    let key = Spelling.folded(word)
    if written.contains(key) || ["or", "and"].contains(key) { return true }
    let parts = entry.principalParts
    return switch Tag(word: word) {
    case let tag? where tags.contains(tag) || parts.contains { $0.name == tag.name }: true
    case let tag? where tag.category == .case: namesCase && tags[.case] == nil
    case let tag? where tag.category == .gender:
      entry.partOfSpeech == .noun && !parts.contains(where: \.isGender)
    default: impliedParts.contains(key)
    }
  }

  private var impliedParts: [String] {
    entry.dictionaryParts.flatMap(\.spellings).flatMap { Entry.words(in: Spelling.folded($0)) }
  }
}
