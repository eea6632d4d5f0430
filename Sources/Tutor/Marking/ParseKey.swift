import Latin

/// The readings of a form, against which a typed parse such as `dat. pl.` is marked.
struct ParseKey {
  private static let joints: Set<String> = [",", "/", "or", "and"]

  let readings: [Tags]
  /// The number of a word that has only one, which may go unsaid.
  var onlyNumber: Tag?

  /// Any right reading passes. Of several, as in `dat/abl pl` or `gen sg, nom pl`, all must be right.
  func marks(for typed: String) -> [Mark] {
    typed.split(separator: ";").map { parse in
      let isRight = Tags.readings(of: Self.words(in: parse)).contains { words in
        let several = words.split(whereSeparator: Self.joints.contains)
        return accepts(words[...]) || (several.count > 1 && several.allSatisfy(accepts))
      }
      return Mark(isRight ? .right : .wrong, typed: String(parse.drop(while: \.isWhitespace)))
    }
  }

  /// The tags that a text names, if it names nothing else.
  static func tags(in typed: String) -> Tags? { tags(in: words(in: typed[...])[...]) }

  private func accepts(_ words: ArraySlice<String>) -> Bool {
    guard let tags = Self.tags(in: words), !tags.isEmpty else { return false }
    var claims: [Tags] = [[]]
    for category in Tag.Category.allCases where tags[category] != nil {
      let named = tags.filter { $0.category == category }
      claims = claims.flatMap { claim in named.map { claim.union([$0]) } }
    }
    return claims.allSatisfy(holds)
  }

  /// A form that is of every gender needs none named.
  private func holds(_ claim: Tags) -> Bool {
    let claim = claim[.number] == nil ? claim.union(Tags([onlyNumber].compactMap(\.self))) : claim
    return readings.contains(where: claim.names)
      || claim[.gender] == nil
        && Tags.genders.allSatisfy { readings.contains(where: claim.union([$0]).names) }
  }

  private static func tags(in words: ArraySlice<String>) -> Tags? {
    Tags(words: words.filter { !joints.contains($0) })
  }

  /// Commas and slashes are words too.
  private static func words(in parse: Substring) -> [String] {
    let spaced = parse.lowercased().map {
      ",/".contains($0) ? " \($0) " : $0.isLetter || $0.isNumber ? String($0) : " "
    }
    return spaced.joined().split(separator: " ").map(String.init)
  }
}
