import Latin

/// Reduces a meaning to the words that matter: no *to*, *I* or article, and no word of grammar.
enum Phrase {
  /// The plain words of a text, with contractions and abbreviations written out. `+` is a word.
  static func words(in text: String) -> [String] {
    let plain = Spelling.withoutDiacritics(text).lowercased().filter { !"'’".contains($0) }
    var spaced = ""
    for token in plain.split(whereSeparator: \.isWhitespace) {
      for character in (shortenings[token] ?? String(token)) + " " {
        switch character {
        case "+": spaced += " + "
        case "ß": spaced += "ss"
        default: spaced.append(character.isLetter || character.isNumber ? character : " ")
        }
      }
    }
    return spaced.split(separator: " ").map(String.init)
  }

  /// The ways in which the words may be said. There are none if they only speak of grammar.
  static func variants(of words: [String]) -> [[String]] {
    var rest = words[...]
    while rest.count > 1, let first = rest.first, first == "+" || isLabel(first) {
      rest.removeFirst()
    }
    var phrase = rest.prefix { $0 != "+" }.filter { !grammar.contains($0) }
    let essential = phrase.filter { !dispensable.contains($0) }
    if !essential.isEmpty { phrase = essential }
    while phrase.count > 1, ["to", "i"].contains(phrase[0]) { phrase.removeFirst() }
    guard let first = phrase.first else { return [] }
    if first == "am" { phrase[0] = "be" }

    var variants = [phrase, [phrase[0]] + phrase.dropFirst().filter { !objects.contains($0) }]
    if words.last.map(grammar.contains) == true, ["with", "w", "takes"].contains(phrase.last) {
      variants.append(phrase.dropLast())
    }
    return variants.filter { !$0.isEmpty }
  }

  /// The cases and numbers that the words name.
  static func tags(in words: [String]) -> Tags {
    let named = words.filter { $0.count > 1 }.compactMap { Tag(word: $0) }
    return Tags(named.filter { [.case, .number].contains($0.category) })
  }

  private static func isLabel(_ word: String) -> Bool {
    grammar.contains(word) || ["prep", "conj", "pron", "interj", "m", "f", "n"].contains(word)
  }

  private static let grammar: Set<String> = [
    "nom", "gen", "dat", "acc", "akk", "abl", "loc", "inf", "subj", "indic", "pl", "sg", "adv",
    "adj", "genitive", "dative", "accusative", "ablative",
  ]
  /// Words that count only where there is no other.
  private static let dispensable: Set<String> = ["a", "an", "the", "etc", "singular", "plural"]
  private static let objects: Set<String> = ["someone", "somebody", "something"]
  private static let shortenings: [Substring: String] = [
    "&": "and", "im": "i am", "cant": "cannot", "dont": "do not", "s.o.": "someone",
    "sb": "someone", "sb.": "someone", "s.t.": "something", "sth": "something", "sth.": "something",
  ]
}
