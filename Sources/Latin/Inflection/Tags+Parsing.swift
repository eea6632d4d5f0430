extension Tags {
  /// Reads a parse as a student writes it, in lower-case words: `3pl fut perf`, `dat abl pl`.
  /// Nil if a word names nothing.
  package init?(words: some Sequence<String>) {
    var tags: [Tag] = []
    for word in words where !Self.fillers.contains(word) {
      if let named = Self.shorthand[word] {
        tags += named
      } else if let tag = Tag(word: word) {
        if tag == .perfect, tags.last == .future {
          tags[tags.count - 1] = .futurePerfect
        } else {
          tags.append(tag)
        }
      } else if let person = Tag(word: word.prefix(1)), person.category == .person,
        let number = Tag(word: word.dropFirst())
      {
        tags += [person, number]
      } else {
        return nil
      }
    }
    self.init(tags)
  }

  /// Every way to read the words, since grammars shorten both imperative and imperfect to `imp`.
  package static func readings(of words: [String]) -> [[String]] {
    [words, words.map { $0 == Tag.imperative.rawValue ? Tag.imperfect.rawValue : $0 }]
  }

  /// Whether a student who says this has named the form with these tags. The indicative and the
  /// active may go unsaid.
  package func names(_ form: Tags) -> Bool {
    // A noun's forms carry no gender, and a deponent may be called active or passive.
    var said = form[.gender] == nil ? subtracting(.genders) : self
    if form.contains(.deponent) { said = said.subtracting([.active, .passive]) }
    return said.isSubset(of: form)
      && form.subtracting(said).isSubset(of: [.indicative, .active, .deponent])
  }

  private static let fillers: Set<String> = [
    "person", "pers", "tense", "case", "mood", "voice", "any", "all", "gender", "genders",
  ]
  private static let shorthand: [String: [Tag]] = [
    "ppp": [.perfect, .passive, .participle], "pap": [.present, .active, .participle],
    "fap": [.future, .active, .participle],
  ]
}
