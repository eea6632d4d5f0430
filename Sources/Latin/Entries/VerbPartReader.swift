/// Reads the perfect and the supine of a verb whose present is known. They are told apart by their
/// endings, since either may be missing.
struct VerbPartReader {
  let present: VerbReader.Present

  func read(_ item: EntryText.Item, into verb: inout Verb) -> PrincipalPart? {
    guard let first = item.spellings.first else { return nil }
    let isGuess = item.spellings.contains(where: isGuess)
    let awaitsPerfect =
      verb.perfectStems.isEmpty && verb.supineStems.isEmpty
      && (!verb.isDeponent || verb.isRevertor)
    if awaitsPerfect, first.isStem || first.word.ends("i", "isse", "it") {
      let found = stems(of: item, endings: ["isse", "it", "i"], bare: "ī")
      verb.perfectStems = found.map(\.stem)
      verb.hasGuessedParts = isGuess
      return part("perfect", isGuess ? [first.word] : found.map { $0.stem + $0.ending }, item)
    }
    guard verb.supineStems.isEmpty, verb.futureStem == nil else { return nil }
    if first.word.ends("turus", "surus", "turum", "surum") || first.word.key == "urus" {
      let found = stems(of: item, endings: ["urus", "urum"], bare: "")
      verb.futureStem = found.first?.stem
      verb.hasGuessedParts = verb.hasGuessedParts || isGuess
      let spellings = isGuess ? [first.word] : found.map { $0.stem + $0.ending }
      return part("future participle", spellings, item)
    }
    let found = stems(of: item, endings: ["um", "us"], bare: "um")
    guard found.first?.stem.ends("t", "s", "x", "tu") == true else { return nil }
    verb.supineStems = found.map(\.stem)
    // Without an active perfect, a participle is itself the perfect: audeō, audēre, ausus sum.
    if !verb.isDeponent, verb.perfectStems.isEmpty {
      verb.isSemiDeponent = item.auxiliary != nil || Self.semiDeponent.containsRoot(of: verb.stem)
    }
    if verb.conjugation == .fio { verb.isSemiDeponent = true }
    let isPerfect = (verb.isDeponent || verb.isSemiDeponent) && verb.perfectStems.isEmpty
    let name = isPerfect ? "perfect" : "supine"
    verb.hasGuessedParts = verb.hasGuessedParts || isGuess
    let spellings = isGuess ? [first.word] : found.map { $0.stem + $0.ending }
    return part(name, spellings, item, isPerfect: isPerfect)
  }

  /// Whether an abbreviation leaves open where it joins the stem, as *-psī* does after *sūmō*. It
  /// does not if it is the conjugation's regular suffix, or a whole root behind a prefix.
  private func isGuess(_ spelled: EntryText.Spelled) -> Bool {
    guard spelled.isAbbreviated, present.prefix == nil else { return false }
    let verb = present.verb
    let part = spelled.word.removing("isse", "it", "i", "urus", "um", "us") ?? spelled.word
    let regular: WordSet
    switch verb.conjugation {
    case .sum, .eo, .fio, .fero: return false
    case .first: regular = "āv āt"
    case .second: regular = "u it ēv ēt"
    case .fourth: regular = "īv i īt"
    case _ where verb.stem.text.hasSuffix("u"): regular = "u ūt"
    case _ where verb.stem.ends("esc"): regular = "u ēv"
    case _ where verb.stem.ends("d") && !verb.stem.ends("id"): regular = "id it"
    default: regular = ""
    }
    return !regular.contains(part) && !followsPrefix(part)
  }

  private func followsPrefix(_ part: LatinWord) -> Bool {
    let stem = present.verb.stem
    guard part.key.first?.isVowel == false, part.key.contains(where: \.isVowel),
      let full = expand(part, .init(word: part, isAbbreviated: true)).removing(part.key)
    else { return false }
    return WordSet.prefixes.contains(full) && stem.key.dropFirst(full.count).first == part.key.first
  }

  private func stems(
    of item: EntryText.Item, endings: [String], bare: String
  ) -> [(stem: LatinWord, ending: String)] {
    item.spellings.compactMap { spelled in
      if spelled.isStem { return (expand(spelled.word, spelled), bare) }
      guard let ending = endings.first(where: spelled.word.key.hasSuffix) else { return nil }
      let stem = expand(spelled.word.dropLast(ending.count), spelled)
      return stem.key.isEmpty ? nil : (stem, String(spelled.word.text.suffix(ending.count)))
    }
  }

  private func expand(_ part: LatinWord, _ spelled: EntryText.Spelled) -> LatinWord {
    let (stem, conjugation) = (present.verb.stem, present.verb.conjugation)
    if part.key.isEmpty { return stem }
    let isSuffix = Self.suffixes.contains(part) && part.text != "v"
    if isSuffix, spelled.isAbbreviated || stem.sharedLength(with: part) < 2 {
      // The sc of an inceptive belongs to the present alone: crēscō, -ēvī.
      if conjugation == .third, stem.ends("esc", "asc", "isc", "osc") {
        return stem.dropLast(3) + part
      }
      let sharesVowel = stem.text.hasSuffix("u") && part.key.hasPrefix("u")
      return (sharesVowel ? stem.dropLast() : stem) + part
    }
    if spelled.isAbbreviated || (!part.key.contains(where: \.isVowel) && stem.count > 2) {
      if conjugation == .sum || conjugation == .eo || conjugation == .fio { return stem + part }
      if let prefix = present.prefix ?? (conjugation == .fero ? stem.dropLast(3) : nil) {
        // Con- and in- are long only before s and f: cōnferō, -tulī.
        return (["s", "f"].contains(part.key.first) ? prefix : prefix.shortenedBeforeN) + part
      }
      return Abbreviation.expand(stem: part, after: stem)
    }
    // Some lists drop the hyphen as well as the prefix: accipiō, ere, cēpī, ceptus.
    guard present.isAbbreviated, part.sharedLength(with: stem) < 2, part.key.first?.isVowel == false
    else { return part }
    let prefix = (1..<max(stem.count, 1)).reversed().map { stem.prefix($0) }.first { prefix in
      WordSet.prefixes.contains(prefix) && stem.key.dropFirst(prefix.count).first == part.key.first
    }
    return (prefix ?? .empty) + part
  }

  /// The part in full and as written, the fourth in *-um* and in *-us*, and as its bare suffix.
  private func part(
    _ name: String, _ full: [LatinWord], _ item: EntryText.Item, isPerfect: Bool = false
  ) -> PrincipalPart? {
    guard !full.isEmpty else { return nil }
    let suffixes = full.compactMap { word -> LatinWord? in
      guard word.key.hasPrefix(present.verb.stem.key) else { return nil }
      let suffix = LatinWord(word.text.dropFirst(present.verb.stem.count))
      return suffix.removing("i", "um", "us").map(Self.suffixes.contains) == true ? suffix : nil
    }
    let spellings = (full + item.spellings.map(\.word) + suffixes).flatMap { word -> [String] in
      guard let root = word.removing("um", "us") else { return [word.text] }
      let plain = [word.text, root.text + "us", root.text + "um"]
      if let auxiliary = item.auxiliary {
        return ["\(word.text) \(auxiliary)"] + plain + (isPerfect ? [root.text + "us sum"] : [])
      }
      return plain + (isPerfect ? [root.text + "us sum"] : [])
    }
    return PrincipalPart(name, spellings)
  }

  /// What the regular perfects and supines add to the present stem.
  private static let suffixes: WordSet = "āv ēv īv i u āt ēt īt it ūt"
  private static let semiDeponent: WordSet = "aud gaud sol fīd"
}
