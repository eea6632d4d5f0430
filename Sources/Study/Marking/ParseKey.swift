import Latin

/// The readings of a form, against which a typed parse such as `dat. pl.` is marked.
struct ParseKey {
  /// What a student may leave unsaid.
  private static let understood: Tags = [.indicative, .active, .deponent]
  private static let fillers: Set<String> = [
    "person", "pers", "tense", "case", "mood", "voice", "and", "or",
  ]

  let readings: [Tags]

  /// Any right reading passes. In `dat/abl pl`, or with semicolons between them, all must be right.
  func marks(for typed: String) -> [Mark] {
    typed.split(separator: ";").map { parse in
      Mark(accepts(parse) ? .right : .wrong, typed: String(parse.drop(while: \.isWhitespace)))
    }
  }

  private func accepts(_ parse: Substring) -> Bool {
    guard let tags = Self.tags(in: parse), !tags.isEmpty else { return false }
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

  private static func tags(in parse: Substring) -> Tags? {
    var tags: [Tag] = []
    for word in parse.lowercased().split(whereSeparator: { !$0.isLetter && !$0.isNumber })
    where !fillers.contains(String(word)) {
      if let tag = Tag(word: word) {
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
