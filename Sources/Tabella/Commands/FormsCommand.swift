import ControllerKit
import Latin
import Library
import WordLists

/// `tabella forms`: the declension or conjugation of a word.
enum FormsCommand: Command {
  static let syntax = Syntax(
    name: "forms", summary: "Show every form of a word",
    details: """
      Give a word or one of its forms, such as rex, or a whole dictionary entry in quotes, such as \
      "virgō -inis f.". With -, each line of standard input is one.
      """,
    operands: [Operand(name: "WORD_OR_ENTRY", isRepeated: true)], options: [.json])

  static func run(_ call: Call) throws {
    let items = try call.items()
    let found = try call.openLibrary().entries(for: items)
    if call.arguments.has(.json) {
      return try call.console.printJSON(found.map(json))
    }
    var problems: [String] = []
    var isFirst = true
    for (entry, meaning) in found.joined() {
      do {
        let forms = try entry.forms()
        if !isFirst { try call.console.print() }
        isFirst = false
        try print(forms, of: entry, meaning: meaning, to: call.console)
      } catch let error as InflectionError {
        problems.append("\(error)")
      }
    }
    if !problems.isEmpty { throw Failure(problems.joined(separator: "\n")) }
  }

  private static func print(
    _ forms: [Form], of entry: Entry, meaning: String?, to console: any Console
  ) throws {
    try console.print(entry.text.onOneLine + (meaning.map { ": " + $0.onOneLine } ?? ""))
    try console.print(entry.grammar.joined(separator: ", "))
    if let caution = entry.formsCaution { try console.print(caution) }
    if !forms.marksLength {
      try console.print("The entry marks no long vowels, so the forms do not.")
    }
    let sections = FormSection.sections(of: forms)
    for section in sections {
      try console.print(sections.count > 1 ? "\n\(section.title.uppercased())\n" : "")
      for line in FormTypesetter(width: 79).lines(for: section.tables) {
        try console.write(Array((highlighted(line, on: console) + "\n").utf8))
      }
    }
  }

  /// A form holds nothing but letters, so the only escapes are these.
  private static func highlighted(_ line: StyledText, on console: any Console) -> String {
    guard console.isInteractive, console.variable("TERM") != "dumb" else { return line.string }
    let ending = console.variable("NO_COLOR") == nil ? "1;3\(Color.tint.rawValue)" : "1"
    let codes: [Style: String] = [.selected: ending, .strong: "1", .secondary: "2"]
    return line.runs.map { run in
      codes[run.style].map { "\u{1B}[\($0)m\(run.string)\u{1B}[0m" } ?? run.string
    }.joined()
  }

  /// One object an item: of several words with one spelling, the likeliest, with the others named.
  private static func json(_ found: [DefinedEntry]) -> JSON {
    let entry = found[0].entry
    var members: [JSON.Member] = [
      ("entry", .string(entry.text)), ("pos", JSON(entry.partOfSpeech?.rawValue)),
      ("class", JSON(entry.inflectionClass)), ("others", JSON(found.dropFirst().map(\.entry.text))),
    ]
    do {
      // A script that gives a noun's whole entry gets all twelve cells, with the unused ones marked.
      let unused = found[0].meaning == nil && !entry.remainder.isEmpty ? entry.unusedForms : []
      let rows: [JSON] = try (entry.forms() + unused).map {
        let members: [JSON.Member] = [
          ("form", .string($0.text)), ("tags", JSON($0.tags.map(\.rawValue))),
        ]
        return .object(members + (unused.contains($0) ? [("unused", .bool(true))] : []))
      }
      members.append(("forms", .array(rows)))
    } catch {
      members += [("forms", .array([])), ("error", .string("\(error)"))]
    }
    return .object(members)
  }
}
