import Lexicon
import Library
import Study
import WordLists
import WordStore

/// `tabella list`: the terms, or those that fit a search.
enum ListCommand: Command {
  private static let hard = Option(name: "hard", help: "Take the words that you keep forgetting")
  private static let suspended = Option(
    name: "suspended", help: "Take the words that are suspended, or have a question that is")

  static let syntax = Syntax(
    name: "list", summary: "List words, or search their Latin and meanings",
    details: """
      The search ignores case and macrons, and takes u for v and i for j. If nothing is spelt \
      so, it finds the words of which the query is a form. Each line holds the Latin, \
      meaning, lesson and deck, in columns on a terminal and otherwise with tabs between them.
      """,
    operands: [Operand(name: "QUERY", isOptional: true)],
    options: Option.selection + [hard, suspended, .json])

  static func run(_ call: Call) throws {
    var filter = try call.filter
    (filter.isHard, filter.isSuspended) = (call.arguments.has(hard), call.arguments.has(suspended))
    let search = call.arguments.operands.first
    let library = try call.openLibrary()
    let (console, decks) = (call.console, try call.decks(in: library))
    var isEmpty = true
    if call.arguments.has(.json) {
      try library.forEachTerm(in: decks, filter, matching: search) { term, deck in
        try console.print((isEmpty ? "[" : ",") + json(of: term, in: deck).text)
        isEmpty = false
      }
      return try console.print(isEmpty ? "[]" : "]")
    }
    try console.printTable { take in
      try library.forEachTerm(in: decks, filter, matching: search) { term, deck in
        try take([term.latin.onOneLine, term.meaning.onOneLine, term.lesson?.name ?? "", deck.name])
        isEmpty = false
      }
    }
    if isEmpty { console.remark("No word fits\(search.map { " “\($0)”" } ?? "").") }
  }

  private static func json(of term: Term, in deck: Deck) -> JSON {
    var wording = term.wording
    wording.partOfSpeech = term.partOfSpeech
    return .object(
      JSON.members(of: wording, id: term.id, deck: deck.name)
        + [
          ("suspended", .bool(term.isSuspended)),
          ("suspended_asks", JSON(term.suspendedQuestions.map(\.rawValue).sorted())),
          ("word", JSON(term.word?.rawValue)),
        ] + teaching(of: term))
  }

  private static func teaching(of term: Term) -> [JSON.Member] {
    let word = term.word.flatMap(Lexicon.builtIn.word)
    let example: JSON? = word?.example.map {
      ["latin": .string($0.latin), "english": .string($0.english)]
    }
    return [("example", example ?? .null), ("derivatives", JSON(word?.derivatives ?? []))]
  }
}
