import Files
import Library
import Study
import WordLists
import WordStore

/// `tabella export`: words and history, for a spreadsheet, Anki, another store or the printer.
enum ExportCommand: Command {
  private static let format = Option(
    name: "format", value: "F",
    help: "csv, tsv, json, apkg, html or quizlet; by default FILE's extension",
    values: .cases(ExportFormat.allCases))
  private static let output = Option(
    name: "output", short: "o", value: "FILE", help: "Write this file instead of standard output",
    values: .files)
  private static let noHistory = Option(
    name: "no-history", help: "Only the words and plans, to hand to someone else")
  private static let ask = Option(
    name: "ask", value: "Q,Q", help: "What Anki's cards or the quiz ask: meaning, latin, parts",
    values: .cases(Question.printable))
  private static let sheets = Option(
    name: "sheets", value: "S,S", help: "What to print: list,quiz,key by default; also cards",
    values: .cases(Handout.Sheet.allCases))
  private static let title = Option(name: "title", value: "T", help: "The heading of each sheet")
  private static let printOptions = [sheets, .count, .seed, title]

  static let syntax = Syntax(
    name: "export", summary: "Save words for a spreadsheet, Anki, another store or the printer",
    details: """
      CSV, the default, and TSV hold the words, and quizlet is text to paste into Quizlet. JSON \
      holds everything, and importing it restores everything. An Anki package (apkg) holds the \
      words with their history.
      HTML is for printing: a word list, a quiz, its key and cards to cut out, each on its own \
      sheet. --ask, --count and --seed shape the quiz.
      """,
    options: Option.selection + [format, output, noHistory, ask] + printOptions)

  static func run(_ call: Call) throws {
    let arguments = call.arguments
    if arguments[output] == "" { throw UsageError("--output needs the path of a file.") }
    let path = arguments[output].flatMap { $0 == "-" ? nil : $0 }
    let format = try format(in: arguments, for: path)
    if format == .apkg, path == nil, call.console.isInteractive {
      throw UsageError("An Anki package is not text. Name a file for it, such as -o latin.apkg.")
    }
    var request = ExportRequest(format: format, filter: try call.filter)
    request.includesHistory = !arguments.has(noHistory)
    request.questions = try questions(in: arguments, for: format)
    request.printing = try printing(in: arguments, for: format)
    let library = try call.openLibrary()
    request.deck = try arguments[.deck].map { try library.deck(named: $0) }

    guard let path else { return try call.console.write(library.export(request).bytes) }
    let file = try OutputFile(path: path, sparing: library.store.file)
    let export = try library.export(request)
    try file.replace(with: export.bytes)
    call.console.remark("Exported \(export.termCount.of("word")) to \(path).")
  }

  private static func format(in arguments: Arguments, for path: String?) throws -> ExportFormat {
    if let named = try arguments.choice(format, among: ExportFormat.allCases) { return named }
    guard let path else { return arguments.has(sheets) ? .html : .csv }
    guard let format = ExportFormat(path: path) else {
      throw UsageError(
        "The name “\(path)” gives no format. End it in .csv, .tsv, .json, .apkg or .html, "
          + "or use --format.")
    }
    return format
  }

  private static func questions(in arguments: Arguments, for format: ExportFormat) throws
    -> [Question]?
  {
    if arguments.has(ask), format != .html, format != .apkg {
      throw UsageError("--ask chooses cards or a quiz, and needs --format html or --format apkg.")
    }
    return try arguments.choices(ask, among: Question.printable)
  }

  private static func printing(in arguments: Arguments, for format: ExportFormat) throws -> Printing
  {
    if format != .html, let option = printOptions.first(where: arguments.has) {
      throw UsageError("--\(option.name) is for printing, and needs --format html.")
    }
    var printing = Printing()
    printing.sheets =
      try arguments.choices(sheets, among: Handout.Sheet.allCases) ?? printing.sheets
    printing.count = try arguments.number(.count, atLeast: 1)
    printing.seed = try arguments.number(.seed)
    printing.title = arguments[title]
    return printing
  }
}
