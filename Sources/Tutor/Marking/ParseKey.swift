import Latin

/// The readings of a form, against which a typed parse such as `dat. pl.` is marked.
struct ParseKey {
  /// What a student may leave unsaid.
  private static let understood: Tags = [.indicative, .active, .deponent]
  private static let fillers: Set<String> = [
    "person", "pers", "tense", "case", "mood", "voice", "and", "or", ",", "/",
  ]
  private static let shorthand: [String: [Tag]] = [
    "ppp": [.perfect, .passive, .participle], "pap": [.present, .active, .participle],
    "fap": [.future, .active, .participle],
  ]

  let readings: [Tags]

  /// Any right reading passes. Of several, as in `dat/abl pl` or `gen sg, nom pl`, all must be right.
  func marks(for typed: String) -> [Mark] {
    typed.split(separator: ";").map { parse in
      let words = Self.words(in: parse)
      // Grammars shorten both the imperative and the imperfect to "imp".
      let isRight = [words, words.map { $0 == "imp" ? "impf" : $0 }].contains { words in
        let several = words.split { [",", "/", "or", "and"].contains($0) }
        return accepts(words[...]) || (several.count > 1 && several.allSatisfy(accepts))
      }
      return Mark(isRight ? .right : .wrong, typed: String(parse.drop(while: \.isWhitespace)))
    }
  }

  private func accepts(_ words: ArraySlice<String>) -> Bool {
    guard let tags = Self.tags(in: words), !tags.isEmpty else { return false }
    var claims: [Tags] = [[]]
    for category in Tag.Category.allCases where tags[category] != nil {
      let named = tags.filter { $0.category == category }
      claims = claims.flatMap { claim in named.map { claim.union([$0]) } }
    }
    return claims.allSatisfy { claim in readings.contains { Self.claim(claim, fits: $0) } }
  }

  private static func claim(_ claim: Tags, fits reading: Tags) -> Bool {
    // A noun's forms carry no gender, and a deponent may be called active or passive.
    var said = reading[.gender] == nil ? claim.subtracting(Tags(Tag.Category.gender.tags)) : claim
    if reading.contains(.deponent) { said = said.subtracting([.active, .passive]) }
    return said.isSubset(of: reading) && reading.subtracting(said).isSubset(of: understood)
  }

  /// Commas and slashes are words too.
  private static func words(in parse: Substring) -> [String] {
    let spaced = parse.lowercased().map {
      ",/".contains($0) ? " \($0) " : $0.isLetter || $0.isNumber ? String($0) : " "
    }
    return spaced.joined().split(separator: " ").map(String.init)
  }

  private static func tags(in words: ArraySlice<String>) -> Tags? {
    var tags: [Tag] = []
    for word in words where !fillers.contains(word) {
      if let named = shorthand[word] {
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
    return Tags(tags)
  }
}
