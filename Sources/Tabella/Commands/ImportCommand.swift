import Library
import WordLists

/// `tabella import`: word lists into decks.
enum ImportCommand: Command {
  static let syntax = Syntax(
    name: "import", summary: "Import word lists, or new versions of them",
    details: """
      A list may be text with almost any separator, an .xlsx or .ods workbook, a .docx or .odt \
      document, a web page, JSON or an Anki package; - stands for standard input. Encoding, \
      separator and columns are found out, and the options are for when that goes wrong. A file \
      in doubt is shown and asked about, or without a terminal refused.
      Importing a file of the same name into the same deck again updates its words, and so does \
      --again. No word is ever deleted or loses its history.
      """,
    operands: [Operand(name: "FILE", isOptional: true, isRepeated: true, values: .files)],
    options: [intoDeck, again, dryRun, strict, prune, .json] + readingOptions)

  private static let readingOptions = [columns, separator, encoding, sheet, deckPerSheet, gloss]

  private static let intoDeck = Option(
    name: "deck", value: "D", help: "Import into this deck, not one named after the file",
    values: .decks)
  private static let again = Option(
    name: "again", help: "Import the deck's files again, as they were last imported")
  private static let dryRun = Option(name: "dry-run", help: "Show the changes without making them")
  private static let strict = Option(name: "strict", help: "Refuse a file that has any bad row")
  private static let prune = Option(
    name: "prune", help: "Suspend words that have gone from the list")
  private static let columns = Option(
    name: "columns", value: "latin,meaning,-", help: "Give each column its role: \(roleNames)")
  private static let separator = Option(
    name: "separator", value: "S",
    help: "Separate the cells at this text, or at tab, dash, spaces or lines",
    values: .oneOf([
      "comma", "semicolon", "tab", "pipe", "colon", "dash", "slash", "spaces", "lines",
    ]))
  private static let encoding = Option(
    name: "encoding", value: "E", help: "Read text in this encoding, such as macintosh")
  private static let sheet = Option(
    name: "sheet", value: "S", help: "Read only this sheet of a workbook, by name or number")
  private static let gloss = Option(
    name: "gloss", help: "Look up the words that have no meaning, as in a bare list")
  private static let deckPerSheet = Option(
    name: "deck-per-sheet", help: "Make a deck of each sheet of a workbook, not a lesson")

  private static let roleNames = ColumnRole.allCases.map(\.rawValue).joined(separator: " ")

  static func run(_ call: Call) throws {
    let arguments = call.arguments
    let reading = try reading(in: arguments)
    try checkCombination(of: arguments)
    let library = try arguments.has(dryRun) ? call.openLibrary() : call.openLibraryForChanges()
    call.backup?.hurry()
    var (files, options) = ([ListFile](), ImportOptions(deck: arguments[intoDeck]))
    if arguments.has(again) {
      (files, options) = try library.readListsAgain(of: call.oneDeck(in: library))
    }
    files += try arguments.operands.map {
      try ImportQuestion(console: call.console).read(library.openList(at: $0), options: reading)
    }
    (options.isDryRun, options.isStrict) = (arguments.has(dryRun), arguments.has(strict))
    options.prunes = options.prunes || arguments.has(prune)
    let reports = try call.console.withProgress("Importing") {
      try library.importLists(files, options: options, progress: $0)
    }
    let printer = ImportPrinter(console: call.console, options: options)
    for (file, reports) in zip(files, reports) {
      printer.remark(on: file, reports: reports)
      if !arguments.has(.json) { try reports.forEach(printer.print) }
    }
    if arguments.has(.json) { try printer.printJSON(files: files, reports: reports) }
    if options.isDryRun { call.console.remark("This was a dry run: nothing was changed.") }
    call.keepUntilExit(files)
  }

  private static func checkCombination(of arguments: Arguments) throws {
    if !arguments.has(again), arguments.operands.isEmpty {
      throw UsageError(
        "FILE is missing. Name one, or import a deck's files once more with --again.")
    }
    if arguments.has(again),
      !arguments.operands.isEmpty || readingOptions.contains(where: arguments.has)
    {
      throw UsageError(
        "--again takes no file and no way of reading it: the deck remembers both. To change "
          + "them, import the file itself.")
    }
    if arguments.has(deckPerSheet), arguments.has(intoDeck) {
      throw UsageError("--deck-per-sheet names the decks after the sheets. Leave out --deck.")
    }
  }

  private static func reading(in arguments: Arguments) throws -> ListReader.Options {
    var options = ListReader.Options(
      encoding: arguments[encoding], sheet: arguments[sheet],
      hasDeckPerSheet: arguments.has(deckPerSheet))
    options.glosses = arguments.has(gloss)
    if let text = arguments[columns] {
      options.columns = [ColumnRole](written: text)
      guard options.columns != nil else {
        throw UsageError(
          "--columns takes a role for each column, with latin and meaning among them, not "
            + "“\(text)”. The roles are: \(roleNames)")
      }
    }
    if let text = arguments[separator] {
      options.separator = Separator(text)
      guard options.separator != nil else {
        throw UsageError("--separator takes some text, such as ';', or a name, such as tab.")
      }
    }
    return options
  }
}
