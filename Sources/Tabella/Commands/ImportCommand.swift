import Library
import WordLists

/// `tabella import`: word lists into decks.
enum ImportCommand: Command {
  static let syntax = Syntax(
    name: "import", summary: "Import word lists, or new versions of them",
    details: """
      A list may be text with almost any separator, an .xlsx or .ods workbook, an Anki package or \
      Tabella's own JSON; - stands for standard input. Encoding, separator and columns are found \
      out, and the options are for when that goes wrong.
      Importing a file of the same name into the same deck again updates its words. No word is \
      ever deleted or loses its history.
      """,
    operands: [Operand(name: "FILE", isRepeated: true, values: .files)],
    options: [intoDeck, dryRun, strict, prune, .json, columns, separator, encoding, sheet])

  private static let intoDeck = Option(
    name: "deck", value: "D", help: "Import into this deck, not one named after the file",
    values: .decks)
  private static let dryRun = Option(name: "dry-run", help: "Show the changes without making them")
  private static let strict = Option(name: "strict", help: "Refuse a file that has any bad row")
  private static let prune = Option(
    name: "prune", help: "Suspend words that have gone from the list")
  private static let columns = Option(
    name: "columns", value: "latin,meaning,-", help: "Give each column its role: \(roleNames)")
  private static let separator = Option(
    name: "separator", value: "S", help: "Part the cells at this text, or at tab, dash or spaces",
    values: .oneOf(["comma", "semicolon", "tab", "pipe", "colon", "dash", "slash", "spaces"]))
  private static let encoding = Option(
    name: "encoding", value: "E", help: "Read text in this encoding, such as macintosh")
  private static let sheet = Option(
    name: "sheet", value: "S", help: "Read only this sheet of a workbook, by name or number")

  private static let roleNames = ColumnRole.allCases.map(\.rawValue).joined(separator: " ")

  static func run(_ call: Call) throws {
    let arguments = call.arguments
    let reading = try readingOptions(in: arguments)
    let options = ImportOptions(
      deck: arguments[intoDeck], isDryRun: arguments.has(dryRun), isStrict: arguments.has(strict),
      prunes: arguments.has(prune))
    let library = try options.isDryRun ? call.openLibrary() : call.openLibraryForChanges()
    let files = try arguments.operands.map { try library.readList(at: $0, options: reading) }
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
  }

  private static func readingOptions(in arguments: Arguments) throws -> ListReader.Options {
    var options = ListReader.Options(encoding: arguments[encoding], sheet: arguments[sheet])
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
