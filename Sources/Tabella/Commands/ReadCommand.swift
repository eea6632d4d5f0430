import Files
import Latin
import Library
import Passages
import Study
import WordLists
import WordStore

/// `tabella read`: a text with the words that the user has yet to learn.
enum ReadCommand: Command {
  private static let section = Option(
    name: "section", value: "1-10", help: "Take these chapters, letters or poems")
  private static let lines = Option(name: "lines", value: "1-33", help: "Take these lines")
  private static let except = Option(
    name: "except", value: "D[:1-3]", help: "Take this deck or these lessons as what is known",
    values: .decks, isRepeated: true)
  private static let save = Option(
    name: "save", value: "D", help: "Add the unknown words to this deck", values: .decks)
  private static let minCount = Option(
    name: "min-count", value: "N", help: "List or save only the words that occur so often")
  private static let reach = Option(
    name: "reach", value: "95", help: "List or save the fewest words that make this % known")
  private static let output = Option(
    name: "output", short: "o", value: "FILE.html", help: "Write a handout to print", values: .files
  )
  private static let title = Option(name: "title", value: "T", help: "Head the handout so")

  static let syntax = Syntax(
    name: "read", summary: "Read a Latin text, and make a deck or a handout of its unknown words",
    details: """
      TEXT is a file, or the title of a kept text. A word is known once it has passed into review \
      in any deck, or `tabella known` has marked it; --except, which may be repeated, names the \
      known words instead. Names and numerals are not counted. With --plain, each line holds an \
      unknown word's entry, meaning and count, with tabs between them.
      """,
    operands: [Operand(name: "TEXT", values: .files)],
    options: [section, lines, except, save, minCount, reach, output, title, .plain, .json])

  static func run(_ call: Call) throws {
    let (arguments, console) = (call.arguments, call.console)
    if arguments.has(.plain), arguments.has(.json) {
      throw UsageError("Give either --plain or --json, not both.")
    }
    let (selection, worth) = (try selection(arguments), try worth(arguments))
    let name = arguments.operands[0]
    if arguments.has(title), !arguments.has(output) {
      throw UsageError("--title heads a handout, and needs -o FILE.html.")
    }
    if arguments.has(output), !arguments.has(save),
      [minCount, reach].contains(where: arguments.has)
    {
      throw UsageError(
        "A handout glosses every unknown word. --min-count and --reach choose those to list or --save."
      )
    }
    // Any other name may well be that of the text itself.
    if let path = arguments[output], ExportFormat(path: path) != .html {
      throw UsageError("A handout is a web page, so end its name in .html, not “\(path)”.")
    }
    let showsScreen =
      !call.isPlain && name != "-"
      && ![.json, save, minCount, reach, output].contains(where: arguments.has)
    let library =
      try showsScreen || arguments.has(save) ? call.openLibraryForChanges() : call.openLibrary()
    let reading = try Reading(
      library.text(named: name), selection, assuming: assumed(arguments, in: library), in: library)
    if showsScreen { return try Screens.run(library: library, start: .reader(reading)) }

    call.keepUntilExit(reading.parses)
    let words = reading.unknownWords(worth)
    let saved = try arguments[save].map { try reading.save(words, toDeckNamed: $0) }
    if let path = arguments[output] {
      try OutputFile(path: path, sparing: library.store.file).replace(
        with: reading.handout(titled: arguments[title]))
      console.remark("Wrote the handout to \(path). Open it in a browser to print it.")
    }
    if arguments.has(.json) {
      try reading.json.write(to: console.write)
      try console.print()
    } else if !arguments.has(output) {
      try print(words, of: reading, to: console)
    }
    if let saved { console.remark(saved.summary) }
    if let problem = reading.dictionaryProblem { console.remark("\(problem)") }
    if reading.startsFromNothing, !arguments.has(.json) {
      console.remark(
        "No word counts as known yet. Mark those that you know, as with "
          + "`tabella known --deck Core --lesson 1-10`.")
    }
  }

  private static func selection(_ arguments: Arguments) throws -> Passage.Selection {
    func ranges(_ option: Option) throws -> NumberRanges? {
      try arguments[option].map { text in
        guard let ranges = NumberRanges(text) else {
          throw UsageError(
            "--\(option.name) takes numbers and ranges, such as 1-10 or 3,7-9, not “\(text)”.")
        }
        return ranges
      }
    }
    return try Passage.Selection(sections: ranges(section), lines: ranges(lines))
  }

  private static func worth(_ arguments: Arguments) throws -> Reading.Worth {
    guard let percent = try arguments.number(reach, atLeast: 1) else {
      return .occurring(times: try arguments.number(minCount, atLeast: 1) ?? 1)
    }
    guard !arguments.has(minCount) else {
      throw UsageError("Give either --min-count or --reach, not both.")
    }
    guard percent <= 100 else { throw UsageError("--reach takes a percentage, up to 100.") }
    return .reaching(percent: percent)
  }

  private static func assumed(_ arguments: Arguments, in library: Library) throws -> AssumedWords? {
    guard arguments.has(except) else { return nil }
    var words = AssumedWords()
    for text in arguments.values(except) {
      // A deck's name may have a colon in it.
      let colon = try library.findDeck(named: text) == nil ? text.lastIndex(of: ":") : nil
      let deck = try library.deck(named: colon.map { String(text[..<$0]) } ?? text)
      let lessons = colon.map { LessonFilter.written(String(text[$0...].dropFirst())) }
      try words.add(TermFilter(lessons: lessons), of: deck, in: library)
    }
    return words
  }

  private static func print(
    _ words: [Reading.Occurrence], of reading: Reading, to console: any Console
  )
    throws
  {
    let (coverage, unknown) = (reading.coverage, reading.unknownWords.count)
    let choice =
      words.count == unknown
      ? "" : " With the \(words.count) below you will know \(coverage.percentKnown(with: words))%."
    try console.print(
      "You know \(coverage.percentKnown)% of this text: \(coverage.known) of its "
        + "\(coverage.tokens.of("word")). There \(unknown == 1 ? "is" : "are") "
        + "\(unknown.of("word")) to learn.\(choice)")
    try console.printTable { take in
      for occurrence in words {
        let word = occurrence.lemma.wording
        try take([word.latin.onOneLine, word.meaning.onOneLine, String(occurrence.count)])
      }
    }
    if !reading.unrecognized.isEmpty {
      try console.print("Not recognised: " + reading.unrecognized.joined(separator: ", "))
    }
  }
}
