import Library
import Study

/// `tabella drill`: cramming until every word is right.
enum DrillCommand: Command {
  private static let ask = Option(
    name: "ask", value: "Q",
    help: "meaning (the default), latin, parts, forms, translate, table or sentence",
    values: .cases(Question.allCases))

  static let syntax = Syntax(
    name: "drill", summary: "Go through words until every one is right",
    details: """
      Missed words come again. Answers are recorded, but move no due date. Without --deck, the \
      deck is the one last opened or imported into.
      """,
    options: Option.selection + [ask, .type, .choose, .count, .seed, .plain])

  static func run(_ call: Call) throws {
    let arguments = call.arguments
    let filter = try call.filter
    let question = try arguments.choice(ask, among: Question.allCases) ?? .meaning
    let answering = try call.answering
    let count = try arguments.number(.count, atLeast: 1)
    let seed = try arguments.number(.seed) ?? .random(in: 0..<Int.max)
    let library = try call.openLibraryForChanges()
    let deck = try call.oneDeck(in: library)
    let session = try DrillSession(
      of: library.terms(of: deck, filter), asking: question, answering: answering ?? .selfMarked,
      count: count, seed: seed, isResumable: !call.isPlain, in: library)
    try library.makeCurrent(deck)
    guard call.isPlain else { return try Screens.run(library: library, start: .drill(session)) }
    try PlainStudy(console: call.console).run(session)
  }
}
