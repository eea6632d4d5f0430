import Study
import WordLists
import WordStore

/// How lists are to be imported.
package struct ImportOptions: Sendable {
  /// The deck for all terms, in place of the one that each file names.
  package var deck: String?
  package var isDryRun: Bool
  /// Whether one bad row refuses everything.
  package var isStrict: Bool
  /// Whether to suspend the terms that have gone from a list.
  package var prunes: Bool

  package init(
    deck: String? = nil, isDryRun: Bool = false, isStrict: Bool = false, prunes: Bool = false
  ) {
    self.deck = deck
    self.isDryRun = isDryRun
    self.isStrict = isStrict
    self.prunes = prunes
  }
}

extension Library {
  /// Imports files in one transaction, and gives for each a report on every deck that it touched.
  ///
  /// `progress` gets the share of rows done, from 0 to 1. If it throws, nothing is imported.
  package func importLists(
    _ files: [ListFile], options: ImportOptions = ImportOptions(),
    progress: (Double) throws -> Void = { _ in }
  ) throws -> [[ImportReport]] {
    for file in files where options.isStrict {
      if let row = file.list.skipped.first {
        throw ListError(.badRow(row.reason), file: file.title, line: row.line)
      }
    }
    let total = Double(files.reduce(0) { $0 + $1.list.terms.count })
    var done = 0
    let settingsBefore = settings
    do {
      return try undoably(
        "the import of \(files.count == 1 ? files[0].name?.file ?? files[0].title : files.count.of("file"))"
      ) {
        let reports = try files.map { file in
          try importList(file, options: options) { rows in
            done += rows
            try progress(Double(done) / max(1, total))
          }
        }
        if options.isDryRun { throw DryRun(reports: reports) }
        return reports
      }
    } catch {
      settings = settingsBefore
      guard let dryRun = error as? DryRun else { throw error }
      return dryRun.reports
    }
  }

  /// A dry run is the real one rolled back, so the two cannot differ.
  private struct DryRun: Error {
    let reports: [[ImportReport]]
  }

  private func importList(
    _ file: ListFile, options: ImportOptions, advance: (Int) throws -> Void
  ) throws -> [ImportReport] {
    let advice = options.deck == nil ? try adviceOnUpdating(by: file) : []
    if options.deck == nil, let archive = file.list.archive { try nameBundledDeck(as: archive) }
    var reports = try Self.termsByDeck(of: file, options: options).map { name, rows in
      let deck = try findOrCreateDeck(named: name)
      try makeCurrent(deck)
      var merge = try DeckImport(of: rows, from: file, into: deck, in: store)
      return try merge.run(options, advance: advance)
    }
    do {
      if let archive = file.list.archive { try restore(archive, intoDeck: options.deck) }
    } catch let error as Settings.InvalidValue {
      let detail = "the setting \(error.key.rawValue) cannot be “\(error.value.prefix(40))”"
      throw ListError(.damaged(kind: "JSON file", detail: detail), file: file.title)
    }
    if !reports.isEmpty { reports[0].warnings += advice }
    return reports
  }

  private static func termsByDeck(
    of file: ListFile, options: ImportOptions
  ) -> [(name: String, rows: [TermRecord])] {
    guard options.deck == nil, file.namesDecks else {
      return [(options.deck ?? file.deckName, file.list.terms)]
    }
    return Dictionary(grouping: file.list.terms) { $0.deck ?? file.deckName }
      .map { (name: $0.key, rows: $0.value) }.sorted { $0.name < $1.name }
  }
}
