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
      let subject =
        files.count == 1 ? files[0].name?.file ?? files[0].title : files.count.of("file")
      return try undoably("the import of \(subject)") {
        let reports = try ListImport(library: self, files: files, options: options).run { rows in
          done += rows
          try progress(Double(done) / max(1, total))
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
}
