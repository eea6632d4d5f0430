import Latin

/// Reduces a meaning to the words that matter: no *to*, *I* or article, and no word of grammar.
enum Phrase {
  /// The plain words of a text, with contractions and abbreviations written out. `+` is a word.
  static func words(in text: String) -> [String] {
    // Capitals know neither ligatures nor ß, so going through them spells both out.
    let plain = Spelling.withoutDiacritics(text).uppercased().lowercased().replacing("’", with: "'")
    var spaced = ""
    for token in plain.split(whereSeparator: \.isWhitespace) {
      let word = (token.hasPrefix("l'") ? "le " + token.dropFirst(2) : token).filter { $0 != "'" }
      for character in (shortenings[String(word)] ?? String(word)) + " " {
        spaced +=
          signs[character] ?? (character.isLetter || character.isNumber ? "\(character)" : " ")
      }
    }
    return spaced.split(separator: " ").map(String.init)
  }

  /// The ways in which the words may be said. There are none if they only speak of grammar.
  static func variants(of words: [String]) -> [[String]] {
    var rest = words[...]
    while rest.count > 1, let first = rest.first, first == "+" || EntryLabel.opensMeaning(first) {
      rest.removeFirst()
    }
    var phrase = rest.prefix { $0 != "+" }.filter { !EntryLabel.isGrammar(inMeaning: $0) }
    let essential = phrase.filter { !dispensable.contains($0) }
    if !essential.isEmpty { phrase = essential }
    while phrase.count > 1, ["to", "i"].contains(phrase[0]) { phrase.removeFirst() }
    if phrase.count > 2, phrase.starts(with: ["not", "to"]) { phrase.remove(at: 1) }
    // Of *he or she says*, *she says* is enough.
    let subjects = phrase.prefix { Subject.thirdSingular.contains($0) || $0 == "or" }.count
    if (2..<max(2, phrase.count)).contains(subjects) { phrase.removeFirst(subjects - 1) }
    guard let first = phrase.first else { return [] }
    if first == "am" { phrase[0] = "be" }

    var variants = [
      phrase, [phrase[0]] + phrase.dropFirst().filter { !objects.contains($0) },
      EnglishNumber.inDigits(phrase),
    ]
    if words.last.map(EntryLabel.isGrammar) == true, ["with", "w", "takes"].contains(phrase.last) {
      variants.append(phrase.dropLast())
    }
    if phrase.last == "to", phrase.dropLast().last.map(beforeInfinitive.contains) == true {
      variants.append(phrase.dropLast())
    }
    if phrase.count > 1, foreignOpeners.contains(first), !particles.contains(phrase[1]) {
      variants.append(Array(phrase.dropFirst()))
    }
    return variants.filter { !$0.isEmpty }
  }

  /// The cases and numbers that the words name.
  static func tags(in words: [String]) -> Tags {
    let named = words.filter { $0.count > 1 }.compactMap { Tag(word: $0) }
    return Tags(named.filter { [.case, .number].contains($0.category) })
  }

  /// Words that count only where there is no other.
  private static let dispensable = Set(words: "a an the etc singular plural")
  private static let objects = Set(words: "someone somebody something")
  /// After these, *to* belongs to the verb that would follow.
  private static let beforeInfinitive = Set(
    words: """
      ought able unable accustomed used willing unwilling allowed permitted necessary want wish \
      prefer dare try attempt begin start cease decide refuse hesitate need
      """)
  /// German, Dutch, French, Spanish and Italian articles, and the *I* of the first three.
  private static let foreignOpeners = Set(
    words: "der die das ein eine de het een le la les un une el los las una il lo gli uno ich ik je"
  )
  /// After *die*, these show it to be English.
  private static let particles = Set(words: "away down for from in of off out together with young")
  private static let signs: [Character: String] = [
    "+": " + ", "æ": "ae", "œ": "oe", "ĳ": "ij", "\u{AD}": "",
  ]
  private static let shortenings = [
    "&": "and", "im": "i am", "cant": "cannot", "dont": "do not", "s.o.": "someone",
    "sb": "someone", "sb.": "someone", "s.t.": "something", "sth": "something", "sth.": "something",
  ]
}
