import Study

/// Writes terms as a table for spreadsheets, quoted by RFC 4180 and with no cell a formula.
package enum TableWriter {
  /// Begins with a byte order mark, without which Excel garbles macrons.
  package static func csv(of terms: [TermRecord]) -> [UInt8] {
    "\u{FEFF}".utf8 + table(of: terms, separator: ",", lineEnd: "\r\n")
  }

  package static func tsv(of terms: [TermRecord]) -> [UInt8] {
    table(of: terms, separator: "\t", lineEnd: "\n")
  }

  /// What Quizlet's import box takes: a line a card and a tab between its sides, with no quoting.
  package static func quizlet(of terms: [TermRecord]) -> [UInt8] {
    func side(_ text: String) -> String {
      text.replacing("\n", with: "; ").replacing("\t", with: " ")
    }
    return terms.flatMap { "\(side($0.wording.latin))\t\(side($0.wording.meaning))\n".utf8 }
  }

  private static let header = Header.ourTitles + [Header.deckTitle]

  private static func table(of terms: [TermRecord], separator: String, lineEnd: String) -> [UInt8] {
    // Where a comma is the decimal mark, Excel would begin a cell, even a formula, at a semicolon.
    let special = Array("\(separator)\t;\"\r\n".utf8)
    var bytes = Array((header.joined(separator: separator) + lineEnd).utf8)
    for term in terms {
      for (column, cell) in cells(of: term).enumerated() {
        if column > 0 { bytes += separator.utf8 }
        write(FormulaGuard.added(to: cell), quotedFor: special, to: &bytes)
      }
      bytes += lineEnd.utf8
    }
    return bytes
  }

  private static func cells(of term: TermRecord) -> [String] {
    let word = term.wording
    return [
      word.latin, word.meaning, word.lesson?.name ?? "", word.partOfSpeech?.rawValue ?? "",
      word.note ?? "", word.tags.joined(separator: ", "), term.deck ?? "",
    ]
  }

  private static func write(_ cell: String, quotedFor special: [UInt8], to bytes: inout [UInt8]) {
    guard cell.utf8.contains(where: special.contains) || cell.hasPrefix("#") else {
      bytes += cell.utf8
      return
    }
    bytes.append(.quote)
    for byte in cell.utf8 {
      if byte == .quote { bytes.append(.quote) }
      bytes.append(byte)
    }
    bytes.append(.quote)
  }
}
