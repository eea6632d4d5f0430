import ControllerKit
import Files
import Library
import Study
import WordLists
import WordStore

/// `tabella report`: how a class is doing, from the files that its pupils hand in.
enum ReportCommand: Command {
  private static let output = Option(
    name: "output", short: "o", value: "FILE.html", help: "Write a page to print", values: .files)
  private static let deck = Option(
    name: "deck", value: "D", help: "Count only the pupils' deck of this name", values: .decks)

  static let syntax = Syntax(
    name: "report", summary: "Show who in a class has studied, and which words it misses",
    details: """
      Each FILE is a pupil's export, as JSON or from Anki, and gives the pupil's name. A folder \
      stands for the exports in it. Your own store is not touched.
      """,
    operands: [Operand(name: "FILE", isRepeated: true, values: .files)],
    options: [deck, .json, output])

  /// Wide enough for a whole entry with its meaning, and no wider than most terminals.
  private static let width = 100

  static func run(_ call: Call) throws {
    let path = call.arguments[output]
    if let path, ExportFormat(path: path) != .html {
      throw UsageError("The report is a page: end the name “\(path)” in .html.")
    }
    let files = try ClassFiles(
      at: call.arguments.operands, deck: call.arguments[deck], clock: call.clock)
    for warning in files.warnings { call.console.remark("Warning: \(warning)") }
    let report = files.report
    if let path {
      try OutputFile(path: path, sparing: StoreFile(path: call.storePath))
        .replace(with: Array(report.html.utf8))
      call.console.remark("Wrote the report on \(report.pupils.count.of("pupil")) to \(path).")
    }
    if call.arguments.has(.json) {
      try call.console.print(json(of: report).text)
    } else if path == nil {
      for line in report.lines(width: width) { try call.console.print(line.string) }
    }
  }

  private static func json(of report: ClassReport) -> JSON {
    let pupils: [JSON] = report.pupils.map {
      [
        "name": .string($0.name), "answers": .integer($0.answers), "right": .integer($0.passes),
        "recent_answers": .integer($0.recentAnswers), "words": .integer($0.words),
        "last_studied": JSON($0.lastStudied?.description),
      ]
    }
    let words: [JSON] = report.missedWords.map {
      [
        "latin": .string($0.wording.latin), "meaning": .string($0.wording.meaning),
        "missed_by": .integer($0.missedBy), "asked_of": .integer($0.askedOf),
        "misses": .integer($0.misses), "still_wrong": JSON($0.stillMissedBy),
      ]
    }
    return ["pupils": .array(pupils), "words": .array(words)]
  }
}
