import Study

/// What was read from one file, and how.
package struct WordList: Equatable, Sendable {
  /// The first rows of a table, for choosing the roles of its columns.
  package struct Preview: Equatable, Sendable {
    package struct Column: Equatable, Sendable {
      package let title: String?
      package let cells: [String]
      package let role: ColumnRole
    }

    package let columns: [Column]
  }

  package var terms: [TermRecord] = []
  package var skipped: [SkippedRow] = []
  /// Sentences that say how the file was read.
  package var reading: [String] = []
  /// Sentences about what may have been misread or left out.
  package var warnings: [String] = []
  /// Nil for a file without columns.
  package var preview: Preview?
  /// The names of all the sheets of a workbook, whether read or not.
  package var sheets: [String] = []
  /// What Tabella's own JSON holds beside its terms: decks, known words and settings.
  package var archive: Snapshot?
}
