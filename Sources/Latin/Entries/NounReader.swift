/// Reads an entry as a noun: nominative, genitive and gender.
struct NounReader {
  let text: EntryText

  func read() -> EntryReading? {
    if let compound = readCompound() { return compound }
    let nominative = text.headword
    guard let item = text.genitive ?? text.items.dropFirst().first else { return readAlone() }
    // Without a gender, further forms of the word make it something else.
    let hasMoreForms = text.items.dropFirst(2).contains {
      $0.word.sharedLength(with: nominative) > 1
    }
    guard !text.genders.isEmpty || !hasMoreForms else { return nil }
    guard !Self.hidesVowel(item.word, after: nominative) else {
      return EntryReading(.missingParts, .noun, parts: gender)
    }
    let genitives = item.spellings.map { genitive($0, after: nominative) }
    guard var noun = genitives.lazy.compactMap({ noun(nominative, $0) }).first else { return nil }
    // Where the stem changes, as in rēx, rēgis, it is the stem that a quiz asks for.
    let showsStem = noun.declension != .third || nominative.key.hasPrefix(noun.stem.key)
    let endings = showsStem ? Self.endings : []
    let parts = [PrincipalPart("genitive", genitives, written: item, endings: endings)] + gender
    if text.genders.isEmpty, noun.declension == .third {
      guard let isNeuter = Self.isNeuterByShape(noun) else {
        return EntryReading(.unknownGender, .noun, parts: parts)
      }
      noun.isNeuter = isNeuter
    }
    return EntryReading(noun, parts: parts)
  }

  var gender: [PrincipalPart] { text.genders.isEmpty ? [] : [PrincipalPart(genders: text.genders)] }

  private func genitive(_ spelled: EntryText.Spelled, after nominative: LatinWord) -> LatinWord {
    // The o of a masculine is long before an ending: mūcor, -is. Greek names keep it short.
    let lengthens =
      spelled.word.key == "is" && nominative.ends("or") && nominative.hasMacron
      && !nominative.isCapitalized && text.genders == [.masculine]
    return lengthens
      ? nominative.dropLast(2) + "ōris" : Abbreviation.expand(spelled, after: nominative)
  }

  /// Whether an ending leaves out a vowel that may change: *virgō, -nis* is *virginis* and *latrō,
  /// -nis* *latrōnis*; *mīles, -tis* is *mīlitis* and *seges, -tis* *segetis*. A word of one syllable
  /// keeps its vowel.
  private static func hidesVowel(_ ending: LatinWord, after nominative: LatinWord) -> Bool {
    let hasSyllables = nominative.key.split { !$0.isVowel }.count > 1
    return switch ending.key {
    case "nis": nominative.ends("o") && !nominative.ends("io")
    case "cis": nominative.text.hasSuffix("ex") && hasSyllables
    case "tis": nominative.text.hasSuffix("es") && hasSyllables
    default: false
    }
  }

  /// Without a genitive, only a feminine in *-a* and a neuter in *-um* leave no doubt.
  private func readAlone() -> EntryReading? {
    let nominative = text.headword
    let genitive: LatinWord? =
      switch (text.genders, text.isPlural) {
      case ([.feminine], false): nominative.removing("a").map { $0 + "ae" }
      case ([.feminine], true): nominative.removing("ae").map { $0 + "ārum" }
      case ([.neuter], false): nominative.removing("um").map { $0 + "ī" }
      default: nil
      }
    return genitive.flatMap { noun(nominative, $0) }.map { EntryReading($0, parts: gender) }
  }

  private func noun(_ nominative: LatinWord, _ genitive: LatinWord) -> Noun? {
    guard nominative.sharedLength(with: genitive) > 0 else { return nil }
    // Some books give domus its locative for a genitive.
    let genitive = genitive.key == "domi" ? genitive.dropLast() + "ūs" : genitive
    for pattern in Self.patterns {
      guard var stem = genitive.removing(pattern.genitive), !stem.key.isEmpty else { continue }
      if let ending = pattern.nominatives.first(where: nominative.key.hasSuffix) {
        // The nominative has the surer stem: cōnsilium, cōnsilī.
        let root = nominative.dropLast(ending.count)
        if !ending.isEmpty, pattern.declension != .third {
          guard root.key == stem.key || root.key == stem.key + "i" else { continue }
          if root.key != stem.key || root.hasMacron { stem = root }
        }
      } else if pattern.declension != .second || pattern.isPlural || !nominative.ends("r") {
        continue
      }
      var noun = Noun(
        nominative: nominative, stem: stem, declension: pattern.declension,
        isNeuter: text.genders.first == .neuter, isPluralOnly: pattern.isPlural)
      if pattern.isPlural, pattern.declension == .third {
        noun.statedIStem = pattern.genitive == "ium"
        noun.isNeuter = nominative.ends("a")
      } else if let plural = text.genitivePlural {
        noun.statedIStem = plural.ends("ium")
      }
      let needsMacron =
        pattern.showsMacron || genitive.ends(Self.longSuffixes)
        || nominative.ends("ns") || nominative.key == stem.key + "es"
      noun.marksLength = !needsMacron || genitive.hasMacron || nominative.hasMacron
      return noun
    }
    return nil
  }

  /// *Rēs pūblica, reī pūblicae*, written apart or together.
  private func readCompound() -> EntryReading? {
    var words = text.items.map(\.word)
    var separator = " "
    if words.count == 2, let (first, genitive) = Self.joinedCompounds[words[0].key] {
      let lengths = [first.count, genitive.count]
      words = zip(words, lengths).flatMap { [$0.prefix($1), LatinWord($0.text.dropFirst($1))] }
      separator = ""
    } else if words.count == 3, text.items[1].group == 0, !text.genders.isEmpty,
      let ending = text.items[2].spellings.first, ending.isAbbreviated,
      words[0].ends("us", "is"), words[1].ends("um"), ending.word.key == "i"
    {
      // The first word is a genitive already: senātūs cōnsultum, -ī.
      words = [words[0], words[1], words[0], Abbreviation.expand(ending, after: words[1])]
    } else {
      guard words.count == 4, text.items[1].group == 0, text.items[2].group == text.items[3].group
      else { return nil }
      for index in 2...3 {
        guard let spelled = text.items[index].spellings.first else { return nil }
        words[index] = Abbreviation.expand(spelled, after: words[index - 2])
      }
    }
    guard words[0] != words[2] || words[1] != words[3] else { return nil }
    guard let first = half(words[0], words[2], isFirst: true),
      let second = half(words[1], words[3], isFirst: false)
    else { return nil }
    let genitive = PrincipalPart("genitive", [words[2].text + separator + words[3].text])
    var reading = EntryReading(
      CompoundNoun(first: first, second: second, separator: separator),
      parts: [genitive] + gender)
    reading.headwordLength = separator.isEmpty ? 1 : 2
    return reading
  }

  /// Nil also for a word in *-is* that may be a genitive or decline: *magister nāvis*, *vir fortis*.
  private func half(_ nominative: LatinWord, _ genitive: LatinWord, isFirst: Bool) -> CompoundNoun
    .Half?
  {
    guard nominative == genitive else { return noun(nominative, genitive).map { .declined($0) } }
    guard nominative.ends("is"), text.genders != [.neuter], !Self.genitivesInIs.contains(nominative)
    else {
      return .fixed(nominative)
    }
    guard let noun = noun(nominative, genitive) else { return nil }
    if isFirst { return Self.headsInIs.contains(nominative) ? .declined(noun) : nil }
    let isAdjective =
      nominative.ends("aris", "alis", "ilis", "curulis") && !nominative.isCapitalized
    return isAdjective ? .adjective(noun) : nil
  }

  /// Whether a noun of the third declension is neuter, where its shape settles that.
  private static func isNeuterByShape(_ noun: Noun) -> Bool? {
    let nominative = noun.nominative
    if noun.isPluralOnly { return noun.isNeuter }
    if neuters.contains(noun.stem) || nominative.ends("men", "e", "ma") { return true }
    if nominative.ends("us") { return noun.stem.ends("r") && noun.stem.key != "tellur" }
    if nominative.ends("al", "ar") { return nominative.count > 3 && !nominative.isCapitalized }
    return nominative.ends("o", "or", "s", "x", "ter") ? false : nil
  }

  /// The endings by which a declension is known. An empty nominative ending fits any word.
  private struct Pattern {
    let declension: Declension
    let nominatives: [String]
    let genitive: String
    var isPlural = false

    /// Whether an entry that marks macrons must have one in this genitive.
    var showsMacron: Bool { declension != .third && genitive != "ae" && genitive != "uum" }
  }

  private static let patterns: [Pattern] = [
    Pattern(declension: .first, nominatives: ["a", "as", "es", "e"], genitive: "ae"),
    Pattern(declension: .first, nominatives: ["e"], genitive: "es"),
    Pattern(declension: .fifth, nominatives: ["es"], genitive: "ei"),
    Pattern(declension: .second, nominatives: ["us", "um", "os", "on"], genitive: "i"),
    Pattern(declension: .fourth, nominatives: ["us", "u"], genitive: "us"),
    Pattern(declension: .third, nominatives: [""], genitive: "is"),
    Pattern(declension: .first, nominatives: ["ae"], genitive: "arum", isPlural: true),
    Pattern(declension: .second, nominatives: ["i", "a"], genitive: "orum", isPlural: true),
    Pattern(declension: .fifth, nominatives: ["es"], genitive: "erum", isPlural: true),
    Pattern(declension: .fourth, nominatives: ["us", "ua"], genitive: "uum", isPlural: true),
    Pattern(declension: .third, nominatives: ["es", "ia"], genitive: "ium", isPlural: true),
    Pattern(declension: .third, nominatives: ["es", "a"], genitive: "um", isPlural: true),
  ]

  private static let endings = ["arum", "orum", "ium", "uum", "um", "ae", "is", "us", "i"]
  /// Genitives that have a long vowel, so that an entry without one there marks none.
  private static let longSuffixes = [
    "tatis", "tutis", "ionis", "tudinis", "aginis", "iginis", "toris", "soris", "tricis", "aminis",
    "turae", "surae",
  ]
  private static let headsInIs: WordSet = "nāvis cīvis canis mēnsis aedīlis avis"
  private static let genitivesInIs: WordSet =
    "plēbis urbis iūris lēgis classis corporis cōnsulis maris salis animālis rēgis mīlitis"
  /// By their stems.
  private static let neuters: WordSet =
    "capit itiner cord aequor marmor ōr oss aer vās vēr lact mell"
  private static let joinedCompounds = [
    "respublica": ("res", "rei"), "iusiurandum": ("ius", "iuris"),
    "paterfamilias": ("pater", "patris"), "materfamilias": ("mater", "matris"),
  ]
}
