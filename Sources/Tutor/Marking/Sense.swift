import Latin

/// One of the meanings in a list such as `(away) from, by (+ abl.)`, in every way it may be said.
struct Sense {
  let text: String
  /// The sense as plain words, with and without each bracket.
  private(set) var phrases: Set<[String]>
  /// The cases and numbers that it names.
  var tags: Tags = []
  private var followsSlash = false

  /// The senses of a typed answer, each of which must be right.
  static func list(in text: String) -> [Sense] {
    var senses: [Sense] = []
    for sense in MeaningItem.list(in: text).map(Sense.init) {
      if !sense.phrases.isEmpty {
        senses.append(sense)
      } else if let last = senses.indices.last {
        senses[last].tags = senses[last].tags.union(sense.tags)
      }
    }
    for index in senses.indices.dropFirst() { senses[index].borrowStart(of: senses[index - 1]) }
    for index in senses.indices.dropLast().reversed() {
      senses[index].borrowEnd(of: senses[index + 1])
    }
    return senses
  }

  /// The senses of a term's meaning, with all the parts of them that are right by themselves.
  static func offered(by meaning: String) -> [Sense] {
    // A labelled bracket lists further meanings: `custody (pl: guards)`.
    let asides = MeaningItem.list(in: meaning).flatMap(\.pieces).filter(\.isBracketed)
      .map { String($0.withoutBrackets.drop { !":=".contains($0) }) }
    // Without the keys for them, German writes its umlauts with an e.
    let spelt = [("ä", "ae"), ("ö", "oe"), ("ü", "ue")].reduce(meaning.lowercased()) {
      $0.replacing($1.0, with: $1.1)
    }
    return ([meaning] + asides + (spelt == meaning.lowercased() ? [] : [spelt])).flatMap(list).map {
      sense in
      var sense = sense
      sense.phrases.formUnion(sense.phrases.flatMap(parts))
      return sense
    }
  }

  /// The text taken whole, for a meaning that is only signs or grammatical terms.
  init(whole text: String) {
    self.text = text
    phrases = [text.lowercased().split(whereSeparator: \.isWhitespace).map(String.init)]
  }

  private init(_ item: MeaningItem) {
    let pieces = item.pieces
    text = pieces.map(\.text).joined().split(whereSeparator: \.isWhitespace).joined(separator: " ")
    let brackets = pieces.indices.filter { pieces[$0].isBracketed }
    let choices: [[Int]] = [[], brackets] + brackets.prefix(4).map { [$0] }
    var wordings = choices.map { kept in
      let chosen = pieces.indices.filter { !pieces[$0].isBracketed || kept.contains($0) }
      return Phrase.words(in: chosen.map { pieces[$0].withoutBrackets }.joined())
    }
    // A slash in a bracket offers a choice: `(he / she) says`.
    for index in brackets.prefix(4)
    where pieces[index].text.contains("/") && !pieces[index].text.contains("+") {
      wordings += pieces[index].withoutBrackets.split(separator: "/").prefix(4).map { choice in
        let texts = pieces.indices.map {
          $0 == index ? String(choice) : pieces[$0].isBracketed ? "" : pieces[$0].text
        }
        return Phrase.words(in: texts.joined())
      }
    }
    let onlyNamesCase = wordings[0].isEmpty && text.contains("+")
    phrases = onlyNamesCase ? [] : Set(wordings.flatMap(Phrase.variants))
    tags = Phrase.tags(in: Phrase.words(in: text))
    followsSlash = item.followsSlash
  }

  /// The words before any bracket or `+`, without *to* or *I*.
  var plainText: String {
    let words = text.prefix { !"([+".contains($0) }.split(separator: " ")
    return (words.dropLast().drop { $0 == "to" || $0 == "I" } + words.suffix(1)).joined(
      separator: " ")
  }

  /// Each phrase in American spelling and run together, so that *farm house* is *farmhouse*.
  var keys: Set<String> { Set(phrases.map { $0.map(EnglishSpelling.american).joined() }) }

  /// Whether one of these plain meanings says the same.
  func isAmong(_ meanings: [String]) -> Bool {
    let keys = keys
    return meanings.flatMap(Self.list).contains { !keys.isDisjoint(with: $0.keys) }
  }

  /// Lets the verb stand with or without its subject: *is* and *she is*.
  mutating func allow(_ subject: Subject) {
    for phrase in phrases {
      let verb = Array(phrase.dropFirst(subject.pronouns.contains(phrase[0]) ? 1 : 0))
      if !verb.isEmpty { phrases.formUnion([verb] + subject.pronouns.map { [$0] + verb }) }
    }
  }

  /// Whether the two name different cases or numbers, as *you (sg.)* and *you (pl.)* do.
  func contradicts(_ other: Sense) -> Bool {
    [Tag.Category.case, .number].contains { category in
      tags[category] != nil && other.tags[category] != nil
        && !tags.contains { $0.category == category && other.tags.contains($0) }
    }
  }

  /// In `be away, absent` and `look at/after`, the second sense borrows from the first.
  private mutating func borrowStart(of previous: Sense) {
    for phrase in phrases where phrase.count == 1 {
      for earlier in previous.longPhrases {
        if followsSlash { phrases.insert(earlier.dropLast() + phrase) }
        if earlier[0] == "be" { phrases.insert(["be"] + phrase) }
      }
    }
  }

  /// In `bring/carry back`, `he, she says` and `him/herself`, the first borrows from the second.
  private mutating func borrowEnd(of next: Sense) {
    for phrase in phrases where phrase.count == 1 {
      let clauses = next.longPhrases.filter { Subject.thirdSingular.contains($0[0]) }
      if Subject.thirdSingular.contains(phrase[0]), !clauses.isEmpty {
        phrases = Set(clauses.map { phrase + $0.dropFirst() })
      } else if next.followsSlash {
        phrases.formUnion(next.longPhrases.map { phrase + $0.dropFirst() })
        for ending in Self.sharedEndings where !phrase[0].hasSuffix(ending) {
          let isShared = next.phrases.contains { $0[0].hasSuffix(ending) && $0[0] != ending }
          if isShared { phrases.insert([phrase[0] + ending]) }
        }
      }
    }
  }

  /// A few are enough, and keep a long chain of slashes from multiplying them.
  private var longPhrases: ArraySlice<[String]> {
    phrases.filter { (2...8).contains($0.count) }.sorted { $0.lexicographicallyPrecedes($1) }
      .prefix(8)
  }

  /// *Young man* and *young woman* in *young man or woman*, and *says* in *he says*.
  private static func parts(of phrase: [String]) -> [[String]] {
    let sides = phrase.split(separator: "or").map(Array.init)
    guard sides.count == 2, !opensIdiom.contains(phrase[0]) else {
      let hasSubject = phrase.count > 1 && Subject.thirdSingular.contains(phrase[0])
      return hasSubject ? [Array(phrase.dropFirst())] : []
    }
    let (left, right) = (sides[0], sides[1])
    let completed = right.count == 1 ? left.dropLast() + right : left + right.dropFirst()
    return (sides + [Array(completed)]).flatMap(Phrase.variants)
  }

  /// The ends of compounds, which a list writes only once: *some/anyone*.
  private static let sharedEndings = ["self", "selves", "one", "body", "thing", "where"]
  /// Words after which *or* offers no choice: *more or less*.
  private static let opensIdiom: Set<String> = ["either", "whether", "more", "sooner", "one"]
}
