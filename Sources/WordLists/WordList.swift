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

    /// More than any window shows.
    static let mostRows = 50

    package let columns: [Column]
  }

  package var terms: [TermRecord] = []
  package var skipped: [SkippedRow] = []
  /// Sentences that say how the file was read.
  package var reading: [String] = []
  /// Sentences about what may have been misread or left out.
  package var warnings: [String] = []
  /// Why the list must not be imported before the user has looked at it.
  package var doubt: Doubt?
  /// Nil for a file without columns.
  package var preview: Preview?
  /// The names of all the sheets of a workbook, whether read or not.
  package var sheets: [String] = []
  /// What Tabella's own JSON holds beside its terms: decks, known words and settings.
  package var archive: Snapshot?
  /// The rows whose sides had to be told apart by their words.
  var mendedCount = 0
}

extension WordList {
  /// Whether there are words whose meanings could be looked up.
  package var lacksMeanings: Bool {
    doubt?.isLackOfMeanings == true
      || skipped.contains { if case .noMeaning = $0.reason { true } else { false } }
  }

  /// The parts of one file, one after the other. What they say alike is said once.
  init(joining parts: [WordList]) {
    var said: Set<String> = []
    self.init(
      terms: parts.count == 1 ? parts[0].terms : parts.flatMap(\.terms),
      skipped: parts.flatMap(\.skipped),
      reading: parts.flatMap(\.reading).filter { said.insert($0).inserted },
      warnings: parts.flatMap(\.warnings).filter { said.insert($0).inserted },
      doubt: parts.lazy.compactMap(\.doubt).first, preview: parts.first?.preview)
  }
}

extension WordList.Preview {
  /// The lines of a text in which no columns were found.
  init(lines: [String]) {
    let cells = lines.prefix(Self.mostRows).map { CellText.cleaned($0) }
    self.init(columns: [Column(title: nil, cells: cells, role: .ignored)])
  }
}
