import Latin

/// Tells the names and numerals of a passage from its vocabulary, by their capitals.
package struct NameFinder: Sendable {
  /// What a word of a text is, by its look alone.
  package enum Kind: Sendable {
    case word, name, numeral
  }

  /// What the dictionaries make of a word.
  package enum Listing: Sendable {
    case unlisted, commonWord, properName
  }

  private let tokens: [Passage.Token]
  /// The positions in which this text gives any word a capital. Prose that is merely broken into
  /// lines gives none to a line's first word.
  private let capitalized: Set<Passage.Position>
  /// Whether even a sentence begins in lower case, as in many critical editions.
  private let hasLowercaseSentences: Bool
  /// Folded: the words that have a capital in mid-sentence, their beginnings, and those with none.
  private var names: Set<String> = []
  private var beginningsOfNames: Set<Substring> = []
  private var lowercase: Set<String> = []

  package init(_ passage: Passage) {
    func isMostlyLowercase(at position: Passage.Position) -> Bool {
      let words = passage.tokens.filter { $0.position == position }
      return words.count { $0.text.first?.isLowercase == true } * 2 > words.count
    }
    tokens = passage.tokens
    capitalized =
      isMostlyLowercase(at: .lineStart) ? [.sentenceStart] : [.sentenceStart, .lineStart]
    hasLowercaseSentences = isMostlyLowercase(at: .sentenceStart)
    for token in tokens {
      let key = Spelling.folded(token.text)
      if token.text.first?.isUppercase != true {
        lowercase.insert(key)
      } else if !capitalized.contains(token.position), !Self.isInCapitals(token.text) {
        names.insert(key)
        beginningsOfNames.insert(key.prefix(Self.beginning))
      }
    }
  }

  /// Whether the word is a name whatever a dictionary says: *Iūra* in mid-sentence is a mountain.
  private func isPlainlyName(at index: Int) -> Bool {
    let token = tokens[index]
    return token.isAbbreviation
      || (token.text.first?.isUppercase == true && !capitalized.contains(token.position)
        && !Self.isInCapitals(token.text))
  }

  package func kind(at index: Int, listedAs listing: Listing) -> Kind {
    let text = tokens[index].text
    if isPlainlyName(at: index) { return .name }
    if listing == .unlisted || (Self.isInCapitals(text) && !isAmongCapitals(index)),
      RomanNumeral.value(of: text) != nil
    {
      return .numeral
    }
    guard text.first?.isUppercase == true else { return .word }
    let key = Spelling.folded(text)
    return switch listing {
    case .properName: .name
    case .commonWord: names.contains(key) && !lowercase.contains(key) ? .name : .word
    case .unlisted:
      hasLowercaseSentences || beginningsOfNames.contains(key.prefix(Self.beginning))
        ? .name : .word
    }
  }

  /// In an inscription or a heading, *VI* may be a word.
  private func isAmongCapitals(_ index: Int) -> Bool {
    [index - 1, index + 1].filter(tokens.indices.contains).allSatisfy {
      Self.isInCapitals(tokens[$0].text) && RomanNumeral.value(of: tokens[$0].text) == nil
    }
  }

  /// So many letters are shared by the cases of a name, and seldom by another word.
  private static let beginning = 4

  private static func isInCapitals(_ text: String) -> Bool {
    !text.contains(where: \.isLowercase)
  }
}
