import Library
import Study

/// `tabella edit`: moves, tags or suspends many terms at once.
enum EditCommand: Command {
  private static let toDeck = Option(
    name: "to-deck", value: "D", help: "Move them to this deck, which is made if need be",
    values: .decks)
  private static let toLesson = Option(
    name: "to-lesson", value: "L", help: "Move them to this lesson; with \"\" to none")
  private static let addTag = Option(name: "add-tag", value: "T", help: "Give them these tags")
  private static let removeTag = Option(
    name: "remove-tag", value: "T", help: "Take these tags away")
  private static let suspend = Option(name: "suspend", help: "Leave them out of drills and reviews")
  private static let resume = Option(name: "resume", help: "Take them up again")
  private static let ask = Option(
    name: "ask", value: "Q,Q", help: "Suspend or resume only these questions, in every deck",
    values: .cases(Question.allCases))

  static let syntax = Syntax(
    name: "edit", summary: "Move, tag or suspend many words at once",
    details: """
      It takes the words of one deck that fit the selection and the query, which is read as \
      `tabella list` reads it. They keep their history. `tabella undo` takes the edit back.
      """,
    operands: [Operand(name: "QUERY", isOptional: true)],
    options: Option.selection + [toDeck, toLesson, addTag, removeTag, suspend, resume, ask])

  static func run(_ call: Call) throws {
    let edit = try edit(from: call.arguments)
    let (filter, query) = (try call.filter, try call.query)
    guard query != nil || Option.selection.contains(where: call.arguments.has) else {
      throw UsageError("Say which words to edit: with --deck, --lesson, --tag, --pos or a query.")
    }
    let library = try call.openLibraryForChanges()
    let deck = try call.oneDeck(in: library)
    var terms: [Term] = []
    try library.forEachTerm(in: [deck], filter, matching: query) { term, _ in terms.append(term) }
    guard !terms.isEmpty else { throw Failure("No word of “\(deck.name)” fits that selection.") }
    let count = try library.apply(edit, to: terms)
    call.console.remark(
      count == 0
        ? "Nothing needed changing."
        : "Changed \(count.of("word")). `tabella undo` takes that back.")
  }

  private static func edit(from arguments: Arguments) throws -> BulkEdit {
    guard !(arguments.has(suspend) && arguments.has(resume)) else {
      throw UsageError("--suspend and --resume do not go together.")
    }
    var edit = BulkEdit(
      deck: arguments[toDeck], lesson: arguments[toLesson], addingTags: arguments[addTag] ?? "",
      removingTags: arguments[removeTag] ?? "",
      isSuspended: arguments.has(suspend) ? true : arguments.has(resume) ? false : nil)
    edit.questions = try arguments.choices(ask, among: Question.allCases) ?? []
    guard edit.questions.isEmpty || edit.isSuspended != nil else {
      throw UsageError("--ask goes with --suspend or --resume.")
    }
    guard edit != BulkEdit() else {
      throw UsageError(
        "Say what to change, as with --to-deck, --to-lesson, --add-tag or --suspend.")
    }
    return edit
  }
}
