/// Reads an entry as an adjective: its genders, or its nominative and genitive.
struct AdjectiveReader {
  let text: EntryText
  let stated: PartOfSpeech?

  func read() -> EntryReading? {
    let masculine = text.headword
    let items = Array(text.items.dropFirst().prefix(2))
    let words = items.map { item in item.spellings.map { Abbreviation.expand($0, after: masculine) }
    }
    let others = words.compactMap(\.first)
    guard others.count == items.count else { return nil }
    if var adjective = Self.byGenders(masculine, others) {
      adjective.mayCompare = stated == nil || stated == .adjective
      adjective.marksLength = marksLength
      let hasFeminine = items.count == 2 || adjective.kind == .firstAndSecond
      let names = hasFeminine ? ["feminine", "neuter"] : ["neuter"]
      let parts = items.indices.map {
        PrincipalPart(names[$0], words[$0], written: items[$0], endings: Self.endings)
      }
      return EntryReading(adjective, parts: parts)
    }
    guard let item = text.genitive ?? items.last, let spelled = item.spellings.first else {
      return nil
    }
    let genitive = Abbreviation.expand(spelled, after: masculine)
    guard let stem = genitive.removing("is"), stem.sharedLength(with: masculine) > 0,
      stated != nil || text.genitive != nil || looksLikeAdjective
    else { return nil }
    let kind: Adjective.Kind =
      masculine.ends("ior") || masculine.key == "minor"
      ? .comparative : masculine.key == genitive.key ? .thirdInIs : .thirdOfOneEnding
    return EntryReading(
      Adjective(masculine: masculine, stem: stem, kind: kind, marksLength: marksLength),
      parts: [PrincipalPart("genitive", [genitive], written: item)])
  }

  /// An entry marks no macrons if it has none where its ending calls for one.
  private var marksLength: Bool {
    text.hasMacron || text.genitive?.word.hasMacron == true
      || !text.headword.ends("osus", "alis", "aris", "abilis", "ns", "ax", "ox", "i")
  }

  /// *Audāx, audācis* has the shape of a noun whose gender was left out.
  private var looksLikeAdjective: Bool {
    if Adjective.consonantStems.contains(text.headword)
      || Self.shapedLikeNouns.contains(text.headword)
    {
      return true
    }
    return text.headword.count > 4
      && text.headword.ends("ax", "ox", "ens", "ans", "plex", "ior", "ceps", "elix", "ers", "cors")
  }

  private static func byGenders(_ masculine: LatinWord, _ others: [LatinWord]) -> Adjective? {
    guard let next = others.first, let last = others.last,
      others.allSatisfy({ $0.sharedLength(with: masculine) > 0 })
    else { return nil }
    if let stem = next.removing("a"), masculine.ends("us", "r"),
      others.count == 1 || last.ends("um", "ud")
    {
      let root = masculine.removing("us").flatMap { $0.key == stem.key ? $0 : nil }
      guard root != nil || masculine.ends("r") else { return nil }
      return Adjective(masculine: masculine, stem: root ?? stem, kind: .firstAndSecond)
    }
    if let stem = masculine.removing("i"), next.key == stem.key + "ae" {
      return Adjective(masculine: masculine, stem: stem, kind: .firstAndSecond, isPluralOnly: true)
    }
    if let stem = last.removing("e"),
      masculine.key == stem.key + "is" || (masculine.ends("er") && next.ends("is"))
    {
      return Adjective(masculine: masculine, stem: stem, kind: .thirdInIs)
    }
    if let root = masculine.removing("or"), last.key == root.key + "us" {
      return Adjective(masculine: masculine, stem: masculine, kind: .comparative)
    }
    if let stem = masculine.removing("es"), last.key == stem.key + "ia" {
      return Adjective(masculine: masculine, stem: stem, kind: .thirdInIs, isPluralOnly: true)
    }
    return nil
  }

  private static let shapedLikeNouns: WordSet =
    "locuplēs hebes teres inops pār impār dispār trux īnsōns"
  private static let endings = ["ae", "a", "um", "ud", "is", "e", "ius"]
}
