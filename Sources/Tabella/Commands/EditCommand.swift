import Latin
import Library
import Study

/// `tabella edit`: changes or deletes a term, or many at once.
enum EditCommand: Command {
  private static let word = Option(
    name: "word", value: "W", help: "Take only the word with this headword or entry")
  private static let latin = Option(name: "latin", value: "L", help: "Give one word this Latin")
  private static let meaning = Option(
    name: "meaning", value: "M", help: "Give one word this meaning")
  private static let note = Option(
    name: "note", value: "N", help: "Give one word this note; with \"\" none")
  private static let delete = Option(name: "delete", help: "Delete them")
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

  /// Enough to tell homographs apart, and too few to scroll the message away.
  private static let mostListed = 5
  private static let undoHint = "`tabella undo` takes that back."

  static let syntax = Syntax(
    name: "edit", summary: "Reword, move, tag, suspend or delete words",
    details: """
      It takes the words of one deck that fit the selection and the query, which is read as \
      `tabella list` reads it. They keep their history. `tabella undo` takes the edit back.
      """,
    operands: [Operand(name: "QUERY", isOptional: true)],
    options: Option.selection + [
      word, latin, meaning, note, toDeck, toLesson, addTag, removeTag, suspend, resume, ask, delete,
    ])

  static func run(_ call: Call) throws {
    let arguments = call.arguments
    let edit = try edit(from: arguments)
    let isRewording = [latin, meaning, note].contains(where: arguments.has)
    switch [edit != BulkEdit(), isRewording, arguments.has(delete)].count(where: \.self) {
    case 0: throw UsageError("Say what to change, as with --meaning, --to-deck or --suspend.")
    case 1: break
    default: throw UsageError("Reword, delete, or make other changes, but one at a time.")
    }
    let (filter, query) = (try call.filter, try call.query)
    guard query != nil || (Option.selection + [word]).contains(where: arguments.has) else {
      throw UsageError(
        "Say which words to edit: with --word, --deck, --lesson, --tag, --pos or a query.")
    }
    let library = try call.openLibraryForChanges()
    let deck = try call.oneDeck(in: library)
    var terms: [Term] = []
    try library.forEachTerm(in: [deck], filter, matching: query) { term, _ in terms.append(term) }
    if let name = arguments[word] { terms = terms.named(name, in: library) }
    guard let first = terms.first else { throw LibraryError.emptySelection(deck: deck.name) }
    if terms.count > 1, isRewording || arguments.has(word) { throw ambiguity(of: terms) }

    if arguments.has(delete) {
      guard try call.confirms("Delete \(names(of: terms)) from “\(deck.name)”?") else {
        return
      }
      try library.delete(terms)
      return call.console.remark("Deleted \(names(of: terms)). \(undoHint)")
    }
    let changed =
      try isRewording ? reword(first, by: arguments, in: library) : library.apply(edit, to: terms)
    call.console.remark(
      changed.isEmpty ? "Nothing needed changing." : "Changed \(names(of: changed)). \(undoHint)")
  }

  /// A few terms by name, and more by their number.
  private static func names(of terms: [Term]) -> String {
    guard terms.count <= mostListed else { return terms.shortDescription }
    return terms.map { [$0].shortDescription }.joined(separator: ", ")
  }

  private static func ambiguity(of terms: [Term]) -> Failure {
    let choices = terms.prefix(mostListed).map { "\n  \($0.latin): \($0.meaning.onOneLine)" }
    return Failure(
      "\(terms.count.of("word")) fit. Name one by its entry, with --word."
        + choices.joined() + (terms.count > mostListed ? "\n  …" : ""))
  }

  /// Returns the term, unless it was so already.
  private static func reword(_ term: Term, by arguments: Arguments, in library: Library) throws
    -> [Term]
  {
    var wording = term.wording
    wording.latin = arguments[latin].map(Spelling.expandingTypedMacrons) ?? term.latin
    wording.meaning = arguments[meaning] ?? term.meaning
    wording.note = arguments[note] ?? term.note
    try library.edit(term, to: wording)
    return try library.store.term(term.key)?.wording == term.wording ? [] : [term]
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
    return edit
  }
}
