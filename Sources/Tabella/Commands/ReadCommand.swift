import Latin
import Library
import Study
import WordLists

/// `tabella read`: a text with the words that the user has yet to learn.
enum ReadCommand: Command {
  private static let section = Option(
    name: "section", value: "1-10", help: "Take these sections, which markers such as [1] begin")
  private static let save = Option(
    name: "save", value: "D", help: "Add the unknown words to this deck", values: .decks)

  static let syntax = Syntax(
    name: "read", summary: "Read a Latin text, and make a deck of its unknown words",
    details: """
      A word is known once it has passed into review in any deck, or `tabella known` has marked \
      it. Names and numerals are not counted. With --plain, each line holds an unknown word's \
      entry, meaning and count, with tabs between them.
      """,
    operands: [Operand(name: "FILE", values: .files)], options: [section, save, .plain, .json])

  static func run(_ call: Call) throws {
    let (arguments, console) = (call.arguments, call.console)
    if arguments.has(.plain), arguments.has(.json) {
      throw UsageError("Give either --plain or --json, not both.")
    }
    let path = arguments.operands[0]
    let passage = try Passage(file: path, sections: selection(arguments))
    let showsScreen = !call.isPlain && !arguments.has(.json) && !arguments.has(save) && path != "-"
    let library =
      try showsScreen || arguments.has(save) ? call.openLibraryForChanges() : call.openLibrary()
    let reading = try Reading(passage, in: library)
    if showsScreen { return try Screens.run(library: library, start: .reader(reading, path: path)) }

    let saved = try arguments[save].map(reading.saveUnknownWords)
    if arguments.has(.json) {
      try console.print(json(of: reading).text)
    } else {
      try print(reading, to: console)
    }
    if let saved { console.remark(saved.summary) }
    if let problem = reading.dictionaryProblem { console.remark("\(problem)") }
    if reading.startsFromNothing, !arguments.has(.json) {
      console.remark(
        "No word counts as known yet. Mark those that you know, as with "
          + "`tabella known --deck Core --lesson 1-10`.")
    }
  }

  private static func selection(_ arguments: Arguments) throws -> SectionSelection? {
    try arguments[section].map { text in
      guard let selection = SectionSelection(text) else {
        throw UsageError(
          "--section takes numbers and ranges, such as 1-10 or 3,7-9, not “\(text)”.")
      }
      return selection
    }
  }

  private static func print(_ reading: Reading, to console: any Console) throws {
    let (coverage, unknown) = (reading.coverage, reading.unknownWords)
    try console.print(
      "You know \(coverage.percentKnown)% of this text: \(coverage.known) of its "
        + "\(coverage.tokens.of("word")). There \(unknown.count == 1 ? "is" : "are") "
        + "\(unknown.count.of("word")) to learn.")
    for occurrence in unknown {
      let word = occurrence.lemma.wording
      try console.print("\(word.latin.onOneLine)\t\(word.meaning.onOneLine)\t\(occurrence.count)")
    }
    if !reading.unrecognized.isEmpty {
      try console.print("Not recognised: " + reading.unrecognized.joined(separator: ", "))
    }
  }

  private static func json(of reading: Reading) -> JSON {
    let words: [JSON] = reading.words.map { occurrence in
      let lemma = occurrence.lemma
      return [
        "headword": .string(lemma.entry.headword), "latin": .string(lemma.wording.latin),
        "meaning": .string(lemma.wording.meaning), "count": .integer(occurrence.count),
        "known": .bool(occurrence.isKnown),
      ]
    }
    let coverage = reading.coverage
    return [
      "tokens": .integer(coverage.tokens), "recognized": .integer(coverage.recognized),
      "known": .integer(coverage.known), "unrecognized": JSON(reading.unrecognized),
      "words": .array(words),
    ]
  }
}
