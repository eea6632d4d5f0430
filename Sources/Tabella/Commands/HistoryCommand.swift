import ControllerKit
import Library
import Study

/// `tabella history`: how words have fared.
enum HistoryCommand: Command {
  /// With its indent, a line fits a terminal of the usual width.
  private static let width = 77

  static let syntax = Syntax(
    name: "history", summary: "Show how a word has fared, and what it was taken for",
    details: """
      It takes the words of one deck that `tabella list` shows for the query. Each question has its \
      due day, its chance of recall, and a tick or a cross for each review.
      """,
    operands: [Operand(name: "QUERY")], options: Option.selection)

  static func run(_ call: Call) throws {
    let (filter, query) = (try call.filter, try call.query)
    let library = try call.openLibrary()
    let deck = try call.oneDeck(in: library)
    var isFirst = true
    try library.forEachTerm(in: [deck], filter, matching: query) { term, _ in
      let text = HistoryText(
        term: term, history: try library.history(of: term), library: library, namesKeys: false)
      try call.console.print((isFirst ? "" : "\n") + term.latin.onOneLine)
      for line in text.lines(width: Self.width) where line.width > 0 {
        try call.console.print("  " + line.string)
      }
      isFirst = false
    }
    if isFirst { throw LibraryError.emptySelection(deck: deck.name) }
  }
}
