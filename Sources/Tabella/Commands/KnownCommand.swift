import Library
import Study
import WordLists
import WordStore

/// `tabella known`: marks words as known for reading, without scheduling them.
enum KnownCommand: Command {
  private static let undo = Option(name: "undo", help: "Take the mark away")

  static let syntax = Syntax(
    name: "known", summary: "Mark words as known, so that they are not taught",
    details: """
      Select lessons of a deck, or give a file: a list with one word or entry a line, or a text \
      whose every word you know. The mark holds for the word in all decks: reading counts it as \
      known, and review does not bring it in. With neither, the marked words are listed.
      """,
    operands: [Operand(name: "FILE", isOptional: true, values: .files)],
    options: Option.selection + [undo])

  static func run(_ call: Call) throws {
    let isKnown = !call.arguments.has(undo)
    let hasSelection = Option.selection.contains(where: call.arguments.has)
    let change: KnownChange
    switch (call.arguments.operands.first, hasSelection) {
    case (let path?, false):
      let text = try TextFile.text(at: path)
      change = try call.openLibraryForChanges().setKnown(isKnown, wordsOf: text)
      guard change.named > 0 else { throw Failure("No Latin word was found in \(path).") }
    case (nil, true):
      let filter = try call.filter
      let library = try call.openLibraryForChanges()
      change = try library.setKnown(isKnown, in: call.oneDeck(in: library), filter)
    case (nil, false) where isKnown:
      return try listMarkedWords(call)
    case (nil, false):
      throw UsageError("Say which words to unmark: give a selection such as --lesson 3, or a file.")
    case (_?, true):
      throw UsageError("Give either a file or a selection, not both.")
    }
    let unchanged = change.named - change.changed
    try call.console.print(
      (isKnown
        ? "Marked \(change.changed.of("word")) as known" : "Unmarked \(change.changed.of("word"))")
        + (unchanged == 0 ? "." : "; \(unchanged) had \(isKnown ? "the mark already" : "no mark").")
    )
  }

  private static func listMarkedWords(_ call: Call) throws {
    let headwords = try call.openLibrary().markedHeadwords()
    for headword in headwords { try call.console.print(headword) }
    if headwords.isEmpty {
      call.console.remark(
        "No word is marked as known. Mark some with `tabella known --lesson 1-5`.")
    }
  }
}
