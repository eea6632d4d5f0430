import Library
import Study
import WordLists
import WordStore

/// `tabella list`: the terms, or those that fit a search.
enum ListCommand: Command {
  static let syntax = Syntax(
    name: "list", summary: "List words, or search their Latin and meanings",
    details: """
      The search ignores case and macrons, and takes u for v and i for j. Each line holds the \
      Latin, meaning, lesson and deck, with tabs between them.
      """,
    operands: [Operand(name: "QUERY", isOptional: true)], options: Option.selection + [.json])

  static func run(_ call: Call) throws {
    let filter = try call.filter
    let search = call.arguments.operands.first
    let isJSON = call.arguments.has(.json)
    let library = try call.openLibrary()
    var count = 0
    for deck in try call.decks(in: library) {
      try library.store.forEachTerm(in: deck.key, filter, matching: search.flatMap(Query.init)) {
        term in
        if isJSON {
          try call.console.print((count == 0 ? "[" : ",") + json(of: term, in: deck).text)
        } else {
          try call.console.print(line(for: term, in: deck))
        }
        count += 1
      }
    }
    if isJSON {
      try call.console.print(count == 0 ? "[]" : "]")
    } else if count == 0 {
      call.console.remark("No word fits\(search.map { " “\($0)”" } ?? "").")
    }
  }

  private static func line(for term: Term, in deck: Deck) -> String {
    [term.latin.onOneLine, term.meaning.onOneLine, term.lesson?.name ?? "", deck.name].joined(
      separator: "\t")
  }

  private static func json(of term: Term, in deck: Deck) -> JSON {
    .object(
      JSON.members(of: term.word, id: term.id, deck: deck.name)
        + [("suspended", .bool(term.isSuspended))])
  }
}
