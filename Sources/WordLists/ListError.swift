/// Why a file cannot be imported, and where in it the trouble lies.
package struct ListError: Error, Equatable, CustomStringConvertible {
  package enum Cause: Equatable, Sendable {
    /// The system's reason, such as "No such file or directory".
    case unreadable(String)
    case empty
    case doubt(Doubt)
    case notAWordList
    /// A known kind of file, such as "a PDF file", that Tabella does not read.
    case unsupported(kind: String)
    /// What the file claims to be ("workbook"), and a clause that says what is wrong with it.
    case damaged(kind: String, detail: String)
    case fileTooLarge
    case tooLargeUnpacked
    case tooManyRows
    case tooManyColumns
    case tooManyCells
    case tooManySheets
    case cellTooLarge
    case unknownEncoding(String)
    case notInEncoding(String)
    case noSuchSheet(String, sheets: [String])
    case badRow(SkippedRow.Reason)
  }

  /// The stages of reading leave this out, and `ListReader` fills it in.
  package var file: String?
  package let line: Int?
  package let cause: Cause

  package init(_ cause: Cause, file: String? = nil, line: Int? = nil) {
    self.file = file
    self.line = line
    self.cause = cause
  }

  package var description: String {
    let place = (file ?? "the file") + (line.map { ", line \($0)" } ?? "")
    return "Cannot import \(place): \(explanation)"
  }

  /// What is wrong and what to do, without the place.
  package var explanation: String {
    switch cause {
    case .unreadable(let reason):
      "\(reason.lowercased()). Check the path and its permissions."
    case .empty:
      "it is empty."
    case .doubt(let doubt):
      "\(doubt.cause). \(doubt.remedy)"
    case .notAWordList:
      "it is not text, a workbook, a document or an Anki package. Save the list as CSV or .xlsx."
    case .unsupported(let kind):
      "it is \(kind), which Tabella does not read. Save the list as text, CSV or .xlsx."
    case .damaged(let kind, let detail):
      "the \(kind) is damaged (\(detail)). Save or download it again."
    case .fileTooLarge:
      "it is larger than \(Limits.fileBytes >> 20) MB. Split it into smaller files."
    case .tooLargeUnpacked:
      "it unpacks to more than \(Limits.fileBytes >> 20) MB. Split it into smaller files."
    case .tooManyRows:
      "it has more than \(Limits.rows) rows. Split it into smaller files."
    case .tooManyColumns:
      "the row has more than \(Limits.columns) columns. Put each word on a line of its own."
    case .tooManyCells:
      "it has more than \(Limits.cells) cells. Remove the columns that you do not need."
    case .tooManySheets:
      "it has more than \(Limits.sheets) sheets. Split it into smaller files."
    case .cellTooLarge:
      "a cell is longer than \(Limits.cellBytes >> 10) KB. Shorten it."
    case .unknownEncoding(let name):
      "there is no encoding named \(name). `iconv --list` shows the names."
    case .notInEncoding(let name):
      "the text is not valid \(name). Name its encoding with --encoding, or save it as UTF-8."
    case .noSuchSheet(let name, let sheets):
      "it has no sheet “\(name)”. Choose from: \(sheets.joined(separator: ", "))."
    case .badRow(let reason):
      "\(reason). Mend the row, or leave out --strict to import the others."
    }
  }
}
