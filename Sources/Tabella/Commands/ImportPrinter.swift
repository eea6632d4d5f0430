import Library
import Study
import WordLists

/// Words the outcome of an import for the command line.
struct ImportPrinter {
  let console: any Console
  let options: ImportOptions

  /// Further rows of one kind are given in short, except in a dry run.
  private static let mostInFull = 12

  /// Says how a file was read, which rows were skipped, and what to look at.
  func remark(on file: ListFile, reports: [ImportReport]) {
    console.remark("\(file.title): \(file.list.reading.joined(separator: "\n"))")
    let shown = options.isDryRun ? file.list.skipped.count : Self.mostInFull
    for row in file.list.skipped.prefix(shown) {
      console.remark("Skipped \(row.place): \(row.reason).")
    }
    let others = file.list.skipped.dropFirst(shown)
    if !others.isEmpty {
      let lines = others.map { String($0.line) }.joined(separator: ", ")
      console.remark("Skipped \(others.count) more, which --dry-run explains: \(lines).")
    }
    for warning in Self.warnings(about: file, reports: reports) {
      console.remark("Warning: \(warning)")
    }
  }

  func print(_ report: ImportReport) throws {
    if options.isDryRun {
      for word in report.added { try console.print("+ \(word.listing)".onOneLine) }
    }
    for update in report.updated.prefix(options.isDryRun ? .max : Self.mostInFull) {
      try console.print("~ \(update)".onOneLine)
    }
    for word in report.gone { try console.print("- \(word.listing)".onOneLine) }
    let fate = options.prunes ? "suspended" : "kept; --prune suspends them"
    let gone = report.gone.isEmpty ? "" : ", \(report.gone.count) gone from the list (\(fate))"
    try console.print("\(report.deck): \(report.counts)\(gone).")
  }

  func printJSON(files: [ListFile], reports reportsByFile: [[ImportReport]]) throws {
    let reports = Array(reportsByFile.joined())
    let total = { (count: (ImportReport) -> Int) in JSON.integer(reports.map(count).reduce(0, +)) }
    let skipped = files.flatMap { file in
      file.list.skipped.map { row -> JSON in
        [
          "file": .string(file.title), "line": .integer(row.line), "sheet": JSON(row.sheet),
          "reason": .string(row.reason.description),
        ]
      }
    }
    let gone = reports.flatMap(\.gone).map { word -> JSON in
      ["latin": .string(word.latin), "meaning": .string(word.meaning)]
    }
    let json: JSON = [
      "added": total(\.addedCount), "updated": total(\.updated.count),
      "unchanged": total(\.unchangedCount), "skipped": .array(skipped),
      "warnings": JSON(zip(files, reportsByFile).flatMap(Self.warnings)), "gone": .array(gone),
      "decks": JSON(reports.map(\.deck)), "known": total(\.knownCount),
    ]
    try console.print(json.text)
  }

  private static func warnings(about file: ListFile, reports: [ImportReport]) -> [String] {
    file.list.warnings + reports.flatMap(\.warnings)
  }
}
