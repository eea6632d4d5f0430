/// Writes out the parts that an entry abbreviates, by finding where they join the headword.
enum Abbreviation {
  /// The genitive of a noun, or another gender of an adjective: *virgō* and *-inis* give
  /// *virginis*.
  static func expand(_ part: EntryText.Spelled, after headword: LatinWord) -> LatinWord {
    let ending = part.word
    let isEnding =
      nominalEndings.contains(ending) && headword.count > 2
      && headword.sharedLength(with: ending) < 2
    guard part.isAbbreviated || isEnding else { return ending }
    // The o of an agent is long before an ending: vēnātor, -is.
    if headword.ends("tor", "sor"), headword.hasMacron, ending.key == "is" {
      return headword.dropLast(2) + "ōr" + ending
    }
    if headword.ends("men"), ["is", "nis"].contains(ending.key) {
      return headword.dropLast(2) + "inis"
    }
    if headword.ends("bs", "ms"), ending.key == "is" { return headword.dropLast() + ending }
    if headword.ends("r", "l"), bareEndings.contains(ending) {
      return (dropsE(headword) ? headword.dropLast(2) + "r" : headword) + ending
    }
    if beginsWithVowel(ending) { return joinAtLastVowel(headword, ending) }
    if headword.ends("er"), ending.key.hasPrefix("r") { return headword.dropLast(2) + ending }
    // In “virtūs, -tis” the t takes the place of the s, and is not the t before it.
    if let root = headword.removing("s", "x"), ending.count == 3, ending.ends("is"),
      !headword.ends("is")
    {
      return (root.key.last == ending.key.first ? root.dropLast() : root.shortenedBeforeN) + ending
    }
    // A vowel is short before nt and nd: parēns, parentis.
    if headword.ends("ns"), ending.key.hasPrefix("n") {
      return headword.dropLast().shortenedBeforeN.dropLast() + ending
    }
    if let start = overlap(of: ending, in: headword) { return headword.prefix(start) + ending }
    return (headword.removing("s", "x") ?? headword) + ending
  }

  /// The stem of a perfect or supine, from a present stem and an abbreviation without its ending:
  /// `praecip` and `cēp` give `praecēp`.
  static func expand(stem part: LatinWord, after stem: LatinWord) -> LatinWord {
    // Compounds of dō double their d: crēdō, -idī.
    if part.text == "id", stem.ends("d"), !stem.ends("id") { return stem + part }
    if beginsWithVowel(part) { return joinAtLastVowel(stem, part) }
    if part.key.contains(where: \.isVowel), part.text != "v" {
      let beforeLastVowel = stem.prefix(lastVowel(of: stem) ?? 0)
      let start =
        overlap(of: part, in: stem, before: beforeLastVowel.count) ?? overlap(of: part, in: stem)
      if let start { return stem.prefix(start) + part }
    }
    // Consonants alone join within the stem's last consonants: currō, -rsum; scrībō, -psī.
    let letters = Array(stem.key)
    let cluster = (lastVowel(of: stem).map { $0 + 1 } ?? 0)..<letters.count
    if let start = cluster.first(where: { letters[$0] == part.key.first }) {
      return stem.prefix(start) + part
    }
    let keepsLast = part.key == "t" && !stem.ends("d")
    return (keepsLast ? stem : stem.dropLast(stem.ends("tt") ? 2 : 1)) + part
  }

  /// Where the part begins in the word: at the longest agreement, and of those at the last.
  static func overlap(of part: LatinWord, in word: LatinWord, before limit: Int = .max) -> Int? {
    let (letters, wanted) = (Array(word.key), Array(part.key))
    let agreements = letters.indices.dropFirst().filter { $0 < limit }.map { start in
      (length: zip(letters[start...], wanted).prefix { $0 == $1 }.count, start: start)
    }
    return agreements.filter { $0.length > 0 }.max(by: <)?.start
  }

  private static func joinAtLastVowel(_ word: LatinWord, _ ending: LatinWord) -> LatinWord {
    guard var start = lastVowel(of: word) else { return word + ending }
    let (letters, added) = (Array(word.key), Array(ending.key))
    // The ending may repeat the vowel before: legiō, -iōnis; or replace a diphthong: -ae, -ārum.
    let repeatsVowel = start > 0 && added.count > 1 && letters[start - 1] == added[0]
    if word.ends("ae") || (repeatsVowel && added[1].isVowel) { start -= 1 }
    return word.prefix(start) + ending
  }

  private static func lastVowel(of word: LatinWord) -> Int? {
    Array(zip(word.key, word.text)).lastIndex { $0.isVowel && $1 != "v" }
  }

  private static func beginsWithVowel(_ word: LatinWord) -> Bool {
    word.key.first?.isVowel == true && word.text.first != "v"
  }

  private static func dropsE(_ word: LatinWord) -> Bool {
    guard !word.text.hasSuffix("ēr"), !keepingE.containsRoot(of: word) else { return false }
    // Compounds of ferō and gerō keep it.
    return word.ends("ifer", "iger")
      ? droppingE.containsRoot(of: word)
      : word.ends("ter", "cer", "ber", "cher", "ger", "per", "fer")
  }

  private static let bareEndings: WordSet = "ī is e a um"
  private static let keepingE: WordSet =
    "socer adulter vesper līber asper lacer prosper carcer alter gibber sūber tūber ūber"
  private static let droppingE: WordSet = "niger piger"
  /// What lists abbreviate to even without a hyphen.
  static let nominalEndings: WordSet = """
    a ae ārum e eī ērum ī iī ia is ium ius ōrum ud um us uum era erum erī
    ācis ālis antis ātis entis eris icis idis inis itis ōnis iōnis oris ūtis tātis ntis
    """
}
