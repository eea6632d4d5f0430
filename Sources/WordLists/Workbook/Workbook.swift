import Archive

/// The sheets of an Excel (.xlsx) or OpenDocument (.ods) file.
struct Workbook {
  struct Sheet {
    /// Named as the sheet is, with its rows numbered as the spreadsheet numbers them.
    let table: Table
    let isHidden: Bool
  }

  static let sheetLimit = 1000
  static let tooManySheets = ListError(
    .unsupported(kind: "a workbook of more than \(sheetLimit) sheets"))

  let sheets: [Sheet]

  static func isWorkbook(_ zip: ZipArchive) -> Bool {
    zip.contains(ExcelWorkbook.mainPart) || zip.contains(OpenDocumentReader.mainPart)
  }
}

extension Workbook {
  init(_ zip: ZipArchive) throws {
    sheets =
      zip.contains(ExcelWorkbook.mainPart)
      ? try ExcelWorkbook.sheets(in: zip) : try OpenDocumentReader.sheets(in: zip)
  }
}
