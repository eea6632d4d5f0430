extension Table {
  /// The table with each row cut where its Latin ends, whatever its separators said.
  func regrouped(separator: Separator, judge: Latinity) throws(ListError) -> Table {
    let lead = rows.prefix(200).reduce(0.0) { lead, row in
      let scores = row.cells.map(judge.evidence).filter { $0.wordCount > 0 }.map(\.score)
      return lead + (scores.first ?? 0) - (scores.last ?? 0)
    }
    let mender = RowMender(separator: separator, isLatinFirst: lead >= 0, judge: judge)
    var table = emptied
    for row in rows {
      let uncut =
        separator == Dialect.runningText.separator ? [mender.joined(row.cells[...])] : row.cells
      try table.append(Heading(uncut) == nil ? mender.regrouped(row.cells) : uncut, line: row.line)
    }
    return table
  }

  /// The table with each two rows, other than headings, made into one.
  func pairingLines() throws(ListError) -> Table {
    var table = emptied
    var waiting: Row?
    for row in rows where !CellText.isBlank(row[0]) {
      if let first = waiting {
        // An empty line parts two cards, so that a missing meaning costs one card only.
        let isPair = row.line == first.line + 1
        try table.append(isPair ? [first[0], row[0]] : first.cells, line: first.line)
        waiting = nil
        if isPair { continue }
      }
      if Heading(row.cells) == nil {
        waiting = row
      } else {
        try table.append(row.cells, line: row.line)
      }
    }
    if let waiting { try table.append(waiting.cells, line: waiting.line) }
    return table
  }

  private var emptied: Table {
    var table = Table(name: name)
    table.skipped = skipped
    return table
  }
}
