import Latin

/// One of the meanings in a list such as `(away) from, by (+ abl.)`, in every way it may be said.
struct Sense {
  let text: String
  /// The sense as plain words, with and without each bracket.
  private(set) var phrases: Set<[String]>

  /// Divides a text at the commas, semicolons, slashes and colons outside brackets.
  static func list(in text: String) -> [Sense] {
    var senses: [Sense] = []
    for (separator, pieces) in items(in: text) {
      var sense = Sense(pieces)
      if let previous = senses.last {
        sense.complete(from: previous, isAlternative: separator == "/")
      }
      if !sense.phrases.isEmpty { senses.append(sense) }
    }
    return senses
  }

  /// The text taken whole, for a meaning that is only signs or grammatical terms.
  init(whole text: String) {
    self.text = text
    phrases = [text.lowercased().split(whereSeparator: \.isWhitespace).map(String.init)]
  }

  private struct Piece {
    var text = ""
    let isBracketed: Bool
  }

  private init(_ pieces: [Piece]) {
    text = pieces.map(\.text).joined().split(whereSeparator: \.isWhitespace).joined(separator: " ")
    let brackets = pieces.indices.filter { pieces[$0].isBracketed }
    let choices: [[Int]] = [[], brackets] + brackets.prefix(4).map { [$0] }
    let wordings = choices.map { kept in
      pieces.indices.filter { !pieces[$0].isBracketed || kept.contains($0) }
        .map { pieces[$0].text.filter { !"([<{)]>}".contains($0) } }.joined()
    }
    let isAllBracketed = Self.words(in: wordings[0]).isEmpty
    phrases = Set(wordings.flatMap { Self.phrases(of: Self.words(in: $0)) })
    if isAllBracketed, text.contains("+") { phrases = [] }
  }

  /// In `be away, absent` and `look at/after`, the second sense borrows from the first.
  private mutating func complete(from previous: Sense, isAlternative: Bool) {
    for phrase in phrases where phrase.count == 1 {
      for earlier in previous.phrases where earlier.count > 1 {
        if isAlternative { phrases.insert(earlier.dropLast() + phrase) }
        if earlier[0] == "be" { phrases.insert(["be"] + phrase) }
      }
    }
  }

  private static func items(in text: String) -> [(separator: Character?, pieces: [Piece])] {
    var items: [(separator: Character?, pieces: [Piece])] = []
    var (separator, pieces, depth) = (Character?.none, [Piece(isBracketed: false)], 0)
    for character in text {
      if depth == 0, ",;/:".contains(character) || character.isNewline {
        items.append((separator, pieces))
        (separator, pieces) = (character, [Piece(isBracketed: false)])
        continue
      }
      if "([<{".contains(character) {
        if depth == 0 { pieces.append(Piece(isBracketed: true)) }
        depth += 1
      }
      pieces[pieces.count - 1].text.append(character)
      if ")]>}".contains(character), depth > 0 {
        depth -= 1
        if depth == 0 { pieces.append(Piece(isBracketed: false)) }
      }
    }
    return items + [(separator, pieces)]
  }

  private static func words(in text: String) -> [String] {
    var spaced = ""
    for character in Spelling.withoutDiacritics(text).lowercased() where !"'’".contains(character) {
      spaced +=
        character == "+"
        ? " + " : character.isLetter || character.isNumber ? String(character) : " "
    }
    return spaced.split(separator: " ").map(String.init)
  }

  /// The words without what names a case, and without a leading *to*, *I* or article.
  private static func phrases(of words: [String]) -> [[String]] {
    let governs = words.dropFirst().firstIndex(of: "+") ?? words.endIndex
    var phrase = words[..<governs].filter { $0 != "+" && !grammar.contains($0) }
    while phrase.count > 1, particles.contains(phrase[0]) { phrase.removeFirst() }
    if phrase.first == "am" { phrase[0] = "be" }
    let introducesCase = words.last.map(grammar.contains) == true && phrase.count > 1
    let bare =
      introducesCase && ["with", "w", "takes"].contains(phrase.last) ? phrase.dropLast() : []
    return [phrase, Array(bare)].filter { !$0.isEmpty }
  }

  private static let particles: Set<String> = ["to", "i", "a", "an", "the"]
  private static let grammar: Set<String> = [
    "nom", "gen", "dat", "acc", "akk", "abl", "loc", "inf", "subj", "indic", "pl", "sg", "adv",
    "adj", "genitive", "dative", "accusative", "ablative",
  ]
}
