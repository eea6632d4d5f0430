import Archive

/// Finds the parts of an .xlsx file: its sheets in order, and the strings and styles that they share.
final class ExcelWorkbook: XMLHandler {
  static let mainPart = "xl/workbook.xml"

  static func sheets(in zip: ZipArchive) throws -> [Workbook.Sheet] {
    let workbook = ExcelWorkbook()
    try XMLReader.read(mainPart, of: zip, with: workbook)
    try XMLReader.read("xl/_rels/workbook.xml.rels", of: zip, with: workbook)
    if let part = workbook.styles, zip.contains(part) {
      try XMLReader.read(part, of: zip, with: workbook.dates)
    }
    let reader = ExcelCellReader(dates: workbook.dates)
    if let part = workbook.sharedStrings { try XMLReader.read(part, of: zip, with: reader) }

    var partsRead: Set<String> = []
    return try workbook.listed.compactMap { sheet in
      guard let part = workbook.worksheets[sheet.id], partsRead.insert(part).inserted else {
        return nil
      }
      try XMLReader.read(part, of: zip, with: reader)
      return try reader.builder.finishSheet(named: sheet.name, isHidden: sheet.isHidden)
    }
  }

  private var listed: [(name: String, isHidden: Bool, id: String)] = []
  private var worksheets: [String: String] = [:]
  private var sharedStrings: String?
  private var styles: String?
  private let dates = ExcelDates()

  func start(_ element: String, _ attributes: XMLReader.Attributes) throws {
    if element == "sheet", let id = attributes["id"] {
      let isHidden = (attributes["state"] ?? "visible") != "visible"
      listed.append((attributes["name"] ?? "", isHidden, id))
    } else if element == "Relationship", let id = attributes["Id"], let type = attributes["Type"],
      let target = attributes["Target"]
    {
      let part = target.hasPrefix("/") ? String(target.dropFirst()) : "xl/" + target
      if type.hasSuffix("/worksheet") { worksheets[id] = part }
      if type.hasSuffix("/sharedStrings") { sharedStrings = part }
      if type.hasSuffix("/styles") { styles = part }
    } else if element == "workbookPr" {
      dates.countsFrom1904 = ["1", "true"].contains(attributes["date1904"])
    }
    guard max(listed.count, worksheets.count) <= Workbook.sheetLimit else {
      throw Workbook.tooManySheets
    }
  }

  func end(_ element: String) {}
  func text(_ bytes: UnsafeRawBufferPointer) {}
}
