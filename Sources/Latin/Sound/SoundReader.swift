/// Reads the sounds of a word from its letters, and from the macrons that it has.
struct SoundReader {
  private let letters: [Character]
  /// One for each letter, in lower case and without its macron. U and v, i and j stay apart.
  private let plain: [Character]
  private let word: LatinWord

  init(_ text: String) {
    letters = Array(text)
    plain = letters.map { Spelling.withoutDiacritics($0.lowercased()).first ?? $0 }
    word = LatinWord(text)
  }

  var sounds: [Sound] {
    var sounds: [Sound] = []
    var index = 0
    while index < letters.count {
      let (length, ipa, kind) = sound(at: index, afterVowel: sounds.last?.isVowel == true)
      sounds.append(Sound(letters: String(letters[index..<index + length]), ipa: ipa, kind: kind))
      index += length
    }
    return sounds
  }

  private func sound(at index: Int, afterVowel: Bool) -> (length: Int, String, Sound.Kind) {
    let (letter, pair) = (plain[index], String(plain[index...].prefix(2)))
    if let ipa = Self.digraphs[pair] { return (2, ipa, .consonant) }
    if letter == "j" || (letter == "i" && isConsonantI(at: index, afterVowel: afterVowel)) {
      let isDoubled = afterVowel && !Spelling.isLong(letters[index - 1])
      return isDoubled ? (1, "jj", .doubleConsonant) : (1, "j", .consonant)
    }
    if letter == "u", isConsonantU(at: index, afterVowel: afterVowel) {
      return (1, "w", .consonant)
    }
    if let ipa = Self.diphthongs[pair], isDiphthong(pair, at: index) { return (2, ipa, .longVowel) }
    if let short = Self.shortVowels[letter] {
      return Spelling.isLong(letters[index])
        ? (1, "\(letter)ː", .longVowel) : (1, short, .shortVowel)
    }
    let kind: Sound.Kind =
      "xz".contains(letter) ? .doubleConsonant : letter == "h" ? .breath : .consonant
    return (1, Self.assimilations[pair] ?? Self.consonants[letter] ?? String(letter), kind)
  }

  /// Whether the letter is there, is bare of marks, and has a vowel after it.
  private func standsBeforeVowel(_ index: Int) -> Bool {
    letters[index].isASCII && index + 1 < plain.count && Self.shortVowels[plain[index + 1]] != nil
  }

  private func isConsonantI(at index: Int, afterVowel: Bool) -> Bool {
    guard standsBeforeVowel(index), !begins(Self.withVowelI), !Self.formsOfIulus.contains(word)
    else { return false }
    if index == 0 { return word.count > 2 || plain[1] != "o" || !word.isCapitalized }
    if afterVowel {
      return plain[index - 1] == "u" ? begins(["cui", "hui", "alicui"]) : plain[index - 1] != "i"
    }
    let rest = word.key.dropFirst(index)
    return WordSet.prefixes.contains(word.prefix(index))
      && Self.rootsWithConsonantI.contains(where: rest.hasPrefix)
  }

  /// The *u* of *lingua* and *suāvis*, and that of a text which writes no *v*: *uir*, *nouus*.
  private func isConsonantU(at index: Int, afterVowel: Bool) -> Bool {
    guard standsBeforeVowel(index) else { return false }
    let before = word.key.prefix(index)
    let root = word.key.dropFirst(max(0, index - 1))
    return index == 0 || (afterVowel && !word.key.hasPrefix("neu") && plain[index - 1] != "i")
      || before.hasSuffix("ng") || Self.rootsWithConsonantU.contains(where: root.hasPrefix)
  }

  private func isDiphthong(_ pair: String, at index: Int) -> Bool {
    // A macron or a diaeresis on either vowel parts them: *poēta*, *āeris*, *aër*.
    guard letters[index].isASCII, letters[index + 1].isASCII else { return false }
    switch pair {
    case "ae": return true
    case "au": return !standsBeforeVowel(index + 1)
    case "oe": return !(index == 1 && begins(Self.withPartedOE))
    case "eu":
      return Self.withEU.contains(word)
        || (word.isCapitalized && index <= 1
          && begins(["eur", "teuc", "eub", "eup", "eua", "eume"]))
    case "ei": return index <= 1 && Self.withEI.contains(word)
    default: return Self.withUI.contains(word)
    }
  }

  private func begins(_ starts: [String]) -> Bool { starts.contains(where: word.key.hasPrefix) }

  private static let shortVowels: [Character: String] = [
    "a": "a", "e": "ɛ", "i": "ɪ", "o": "ɔ", "u": "ʊ", "y": "y",
  ]
  private static let diphthongs = [
    "ae": "ae̯", "au": "au̯", "oe": "oe̯", "eu": "eu̯", "ei": "ei̯", "ui": "ui̯",
  ]
  private static let digraphs = [
    "qu": "kʷ", "qv": "kʷ", "ch": "kʰ", "ph": "pʰ", "th": "tʰ", "rh": "r",
  ]
  private static let consonants: [Character: String] = ["c": "k", "q": "k", "v": "w", "x": "ks"]
  /// What the first of two letters sounds like before the second.
  private static let assimilations = [
    "gn": "ŋ", "nc": "ŋ", "ng": "ŋ", "nq": "ŋ", "nx": "ŋ", "bs": "p", "bt": "p",
  ]

  /// Forms of *eō* and *is*, and Greek words.
  private static let withVowelI = [
    "ii", "ier", "iens", "iamb", "iaspi", "iason", "ioni", "gai",
  ]
  /// Whole, since *Iūlius* begins alike.
  private static let formsOfIulus: WordSet = "Iūlus Iūlī Iūlō Iūlum Iūle"
  private static let rootsWithConsonantI = [
    "iung", "iunx", "iunct", "iug", "iuu", "iut", "iur", "ius", "iud", "iac", "iec",
  ]
  private static let rootsWithConsonantU = [
    "suad", "suasi", "suasu", "suaso", "suase", "suau", "suesc", "suet", "sueu", "sueb",
  ]
  /// Compounds of *co-*.
  private static let withPartedOE = ["coeo", "coeu", "coea", "coerc", "coem", "coeg"]
  private static let withEU: WordSet = """
    heu heus ēheu ceu neu seu neuter neutra neutrum euge eurus Orpheus Thēseus Perseus Pēleus \
    Atreus Promētheus Prōteus Nēreus Tȳdeus Tēreus Pentheus Aegeus Eurystheus Phīneus
    """
  private static let withEI: WordSet = "dein deinde deinceps hei"
  private static let withUI: WordSet =
    "cui cuique cuidam cuiquam cuicumque cuivīs cuilibet cuipiam alicui huic hui"
}
