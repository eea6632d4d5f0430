import Files
import Library
import Study
import WordLists
import WordStore

/// `tabella export`: words and history, for a spreadsheet, Anki, another store or the printer.
enum ExportCommand: Command {
  private static let format = Option(
    name: "format", value: "F", help: "csv, tsv, json, apkg or html; by default FILE's extension",
    values: .cases(ExportFormat.allCases))
  private static let output = Option(
    name: "output", short: "o", value: "FILE", help: "Write this file instead of standard output",
    values: .files)
  private static let ask = Option(
    name: "ask", value: "Q", help: "What the quiz asks: meaning (the default), latin or parts",
    values: .cases(Question.printable))
  private static let title = Option(name: "title", value: "T", help: "The heading of each sheet")
  private static let quizOptions = [ask, .count, .seed, title]

  static let syntax = Syntax(
    name: "export", summary: "Save words for a spreadsheet, Anki, another store or the printer",
    details: """
      CSV, the default, and TSV hold the words. JSON holds everything, and importing it restores \
      everything. An Anki package (apkg) holds the words with their history.
      HTML is for printing: a word list, a quiz and its key, each on its own sheet. --ask, \
      --count, --seed and --title shape the quiz.
      """,
    options: Option.selection + [format, output] + quizOptions)

  static func run(_ call: Call) throws {
    let arguments = call.arguments
    if arguments[output] == "" { throw UsageError("--output needs the path of a file.") }
    let path = arguments[output].flatMap { $0 == "-" ? nil : $0 }
    let format = try format(in: arguments, for: path)
    if format == .apkg, path == nil, call.console.isInteractive {
      throw UsageError("An Anki package is not text. Name a file for it, such as -o latin.apkg.")
    }
    var request = ExportRequest(
      format: format, filter: try call.filter, quiz: try quiz(in: arguments, for: format))
    let library = try call.openLibrary()
    request.deck = try arguments[.deck].map { try library.deck(named: $0) }

    guard let path else { return try call.console.write(library.export(request).bytes) }
    guard !library.store.file.includes(StoreFile(path: path)) else {
      throw StoreError(path, .isTheStore)
    }
    let export = try library.export(request)
    try OutputFile(path: path).replace(with: export.bytes)
    call.console.remark("Exported \(export.termCount.of("word")) to \(path).")
  }

  private static func format(in arguments: Arguments, for path: String?) throws -> ExportFormat {
    if let named = try arguments.choice(format, among: ExportFormat.allCases) { return named }
    guard let path else { return .csv }
    guard let format = ExportFormat(path: path) else {
      throw UsageError(
        "The name “\(path)” gives no format. End it in .csv, .tsv, .json, .apkg or .html, "
          + "or use --format.")
    }
    return format
  }

  private static func quiz(in arguments: Arguments, for format: ExportFormat) throws -> Quiz {
    if format != .html, let option = quizOptions.first(where: arguments.has) {
      throw UsageError("--\(option.name) shapes a printed quiz, and needs --format html.")
    }
    return Quiz(
      question: try arguments.choice(ask, among: Question.printable) ?? .meaning,
      count: try arguments.number(.count, atLeast: 1), seed: try arguments.number(.seed),
      title: arguments[title])
  }
}
