/// A word or stem as it is written, beside its folded spelling, by which it is compared.
struct LatinWord: Hashable, Sendable {
  let text: String
  /// One letter for each of `text`: lower case, no macrons, u for v and i for j.
  let key: String

  static let empty = LatinWord("")

  init(_ text: some StringProtocol) {
    self.text = String(text)
    key = Spelling.folded(self.text)
  }

  private init(text: String, key: String) {
    self.text = text
    self.key = key
  }

  /// The words that spaces part in a text.
  static func words(in text: String) -> [LatinWord] {
    let space = UInt8(ascii: " ")
    guard text.isEmpty || text.utf8.contains(space) else { return [LatinWord(text)] }
    return text.utf8.split(separator: space).map { LatinWord(Substring($0)) }
  }

  var count: Int { key.count }
  var isCapitalized: Bool { text.first?.isUppercase ?? false }
  var hasMacron: Bool { text.utf8.contains { $0 >= 0x80 } && text.contains(where: Spelling.isLong) }

  /// Whether the word ends in any of these folded endings.
  func ends(_ endings: String...) -> Bool { ends(endings) }
  func ends(_ endings: [String]) -> Bool { endings.contains(where: key.hasSuffix) }

  /// The word without the first of these folded endings that it has.
  func removing(_ endings: String...) -> LatinWord? {
    endings.first(where: key.hasSuffix).map { dropLast($0.utf8.count) }
  }

  func dropLast(_ count: Int = 1) -> LatinWord {
    LatinWord(text: String(text.dropLast(count)), key: String(key.dropLast(count)))
  }

  func prefix(_ count: Int) -> LatinWord {
    LatinWord(text: String(text.prefix(count)), key: String(key.prefix(count)))
  }

  /// The word with its last vowel short, if an *n* ends it: the *mōn* of *mōns* before a *t*.
  var shortenedBeforeN: LatinWord {
    guard ends("n") else { return self }
    return dropLast(2) + Spelling.withoutDiacritics(String(text.suffix(2)))
  }

  /// How many letters the two words share at their beginning.
  func sharedLength(with other: LatinWord) -> Int {
    zip(key.utf8, other.key.utf8).prefix { $0 == $1 }.count
  }

  /// Whether the word could be `other` with some macrons left out.
  func couldBe(_ other: LatinWord) -> Bool {
    key == other.key
      && zip(text, other.text).allSatisfy { !Spelling.isLong($0) || Spelling.isLong($1) }
  }

  static func + (stem: LatinWord, ending: LatinWord) -> LatinWord {
    LatinWord(text: stem.text + ending.text, key: stem.key + ending.key)
  }

  static func + (stem: LatinWord, ending: String) -> LatinWord { stem + LatinWord(ending) }
}

extension Character {
  /// For folded letters, among which v is u.
  package var isVowel: Bool { utf8.first.map("aeiouy".utf8.contains) ?? false }
}

extension UInt8 {
  var isFoldedLetter: Bool { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self) }
}
