import Library
import Study
import WordLists
import WordStore

/// `tabella texts`: the kept texts, and how much of each the user knows.
enum TextsCommand: Command {
  static let syntax = Syntax(
    name: "texts", summary: "List the kept texts, each after the share of it that you know",
    details: "A text is kept once it has been opened in the reader. `tabella read TITLE` opens it.",
    options: [.json])

  static func run(_ call: Call) throws {
    let library = try call.openLibrary()
    let titles = try library.store.textTitles()
    let texts = try titles.map { (title: $0, standing: try library.standing(inTextTitled: $0)) }
    if call.arguments.has(.json) {
      return try call.console.printJSON(
        texts.map { title, standing in
          [
            "title": .string(title), "tokens": .integer(standing.coverage.tokens),
            "known": .integer(standing.coverage.known),
            "percent_read": .integer(standing.percentRead),
          ]
        })
    }
    if texts.isEmpty { call.console.remark("No text is kept. Open one with `tabella read FILE`.") }
    for (title, standing) in texts {
      let share = "\(standing.coverage.percentKnown)%"
      try call.console.print("".padded(to: 4 - share.count) + "\(share)  \(title)")
    }
  }
}

/// `tabella texts delete`.
enum DeleteTextCommand: Command {
  static let syntax = Syntax(
    name: "texts delete", summary: "Stop keeping a text", details: "Its file is left alone.",
    operands: [Operand(name: "TITLE")])

  static func run(_ call: Call) throws {
    let library = try call.openLibraryForChanges()
    let text = try library.keptText(titled: call.arguments.operands[0])
    try library.delete(text)
    call.console.remark("Deleted “\(text.kept.title)”. `tabella undo` brings it back.")
  }
}
