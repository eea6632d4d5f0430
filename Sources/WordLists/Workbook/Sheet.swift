/// A sheet of an Excel (.xlsx) or OpenDocument (.ods) file.
struct Sheet {
  /// Named as the sheet is, with its rows numbered as the spreadsheet numbers them.
  var table = Table()
  var isHidden = false
  var hiddenLines: [Int] = []
  /// The rows with a formula that was saved without its result.
  var uncalculatedLines: Set<Int> = []
  /// A limit that the sheet breaks, which matters only if it is read.
  var problem: ListError?

  var name: String { CellText.cleaned(table.name ?? "") }
}
