/// An English verb, with its spellings in each shape. The first is the one to show.
struct EnglishVerb {
  enum Shape {
    case base, present, past, participle, ing
  }

  let base: String
  /// False to inflect by the rules a verb that has an irregular namesake: *lied* beside *lay*.
  var heedsIrregulars = true

  func spellings(_ shape: Shape, after pronoun: String?) -> [String] {
    let isThird = pronoun.map(Subject.thirdSingular.contains) ?? false
    switch (shape, base) {
    case (.base, _): return [base]
    case (.present, "be"): return [pronoun == "i" ? "am" : isThird ? "is" : "are"]
    case (.past, "be"): return [pronoun == "i" || isThird ? "was" : "were"]
    case (.present, "have"): return [isThird ? "has" : base]
    case (.present, _): return [isThird ? withS : base]
    case (.past, _): return irregular?.past ?? [withEd]
    case (.participle, _): return irregular?.participle ?? [withEd]
    case (.ing, _): return [withIng]
    }
  }

  private var irregular: (past: [String], participle: [String])? {
    guard heedsIrregulars else { return nil }
    for prefix in Self.prefixes
    where base.hasPrefix(prefix) && !Self.onlySeemCompound.contains(base) {
      if let root = Self.irregulars[String(base.dropFirst(prefix.count))] {
        return (root.past.map { prefix + $0 }, root.participle.map { prefix + $0 })
      }
    }
    return nil
  }

  private var withS: String {
    if endsInConsonant(and: "y") { return base.dropLast() + "ies" }
    let hisses = ["s", "x", "z", "ch", "sh"].contains(where: base.hasSuffix)
    return base + (hisses || endsInConsonant(and: "o") ? "es" : "s")
  }

  private var withEd: String {
    if endsInConsonant(and: "y") { return base.dropLast() + "ied" }
    return base.hasSuffix("e") ? base + "d" : stem + "ed"
  }

  private var withIng: String {
    if base.hasSuffix("ie") { return base.dropLast(2) + "ying" }
    let keepsE =
      ["be", "singe"].contains(base) || ["ee", "oe", "ye"].contains(where: base.hasSuffix)
    return (base.hasSuffix("e") && !keepsE ? String(base.dropLast()) : stem) + "ing"
  }

  /// One consonant after one vowel is doubled in a stressed syllable, and in British spelling an
  /// *l* in any.
  private var stem: String {
    let isVowel = base.replacing("qu", with: "q").map("aeiou".contains)
    guard let last = base.last, !"wxy".contains(last), isVowel.suffix(2) == [true, false],
      isVowel.dropLast(2).last != true
    else { return base }
    if last == "c" { return base + "k" }
    let isStressed =
      isVowel.count { $0 } == 1
      || (Self.stressedEnds.contains(where: base.hasSuffix) && !Self.stressedEarlier.contains(base))
    return isStressed || last == "l" ? base + [last] : base
  }

  private func endsInConsonant(and letter: Character) -> Bool {
    base.last == letter && base.dropLast().last.map("aeiou".contains) == false
  }

  private static let stressedEnds = Set(
    words: """
      mit fer cur gret get gin set bid quip quit hor deter lot abet but bar ship nap wit step run \
      wrap trap pin stir cut sit shut ban plan rig knit fit zag lap
      """)
  private static let stressedEarlier = Set(
    words:
      "offer suffer differ proffer pilfer limit delimit vomit anchor author budget fidget target rivet closet pilot ballot benefit profit visit revisit deposit"
  )
}
