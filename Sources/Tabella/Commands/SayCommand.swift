import Files
import Latin
import Library
import WordLists
import WordStore

/// `tabella say`: how words are pronounced.
enum SayCommand: Command {
  private static let output = Option(
    name: "output", short: "o", value: "FILE", help: "Write the sound to this WAV file",
    values: .files)

  static let syntax = Syntax(
    name: "say", summary: "Show the syllables and stress of words, and say them",
    details: """
      The sound is the restored classical one, and needs the package espeak-ng. It is played on a \
      terminal, unless --json or -o is given. A word without macrons takes them from the lexicon. \
      With -, each line of standard input is one item.
      """,
    operands: [Operand(name: "WORD", isRepeated: true)], options: [.json, output])

  static func run(_ call: Call) throws {
    let (arguments, console) = (call.arguments, call.console)
    if ["", "-"].contains(arguments[output]) {
      throw UsageError("--output needs the path of a file.")
    }
    let items = try call.items()
    let speeches = items.map(Speech.init)
    if let (item, _) = zip(items, speeches).first(where: { $1.words.isEmpty }) {
      throw Failure("“\(item)” has no letters to say.")
    }
    let speaker = Speaker(searchPath: console.variable("PATH"))
    if let path = arguments[output] {
      try OutputFile(path: path, sparing: StoreFile(path: call.storePath)).replace(
        with: speaker.recording(of: speeches))
    }
    guard !arguments.has(.json) else { return try console.printJSON(speeches.map(json)) }
    for speech in speeches { try console.print("\(speech.spelledOut)  [\(speech.ipa)]") }
    let unsure = speeches.flatMap(\.unsure)
    if !unsure.isEmpty {
      console.remark(
        "The vowel lengths of \(unsure.joined(separator: ", ")) are not sure. "
          + "Mark long vowels as ā or a_.")
    }
    guard console.isInteractive, !arguments.has(output) else { return }
    try console.flush()
    do { try speaker.say(speeches) } catch { console.remark("\(error)") }
  }

  /// Of several words, the syllables run on, and `stress` is that of the last.
  private static func json(of speech: Speech) -> JSON {
    let syllables = speech.words.flatMap(\.syllables)
    let stress = speech.words.last.map { syllables.count - $0.syllables.count + $0.stress } ?? 0
    return [
      "syllables": JSON(syllables), "stress": .integer(stress), "ipa": .string(speech.ipa),
      "sure": .bool(speech.unsure.isEmpty),
    ]
  }
}
