import Archive

/// Reads the sheets of an .ods file.
final class OpenDocumentReader: XMLHandler {
  static let mainPart = "content.xml"

  static func sheets(in zip: ZipArchive) throws -> [Workbook.Sheet] {
    let reader = OpenDocumentReader()
    try XMLReader.read(mainPart, of: zip, with: reader)
    return reader.sheets
  }

  private let builder = SheetBuilder()
  private var sheets: [Workbook.Sheet] = []
  private var styleName: String?
  private var hiddenStyles: Set<String?> = []
  private var sheet = (name: "", isHidden: false)
  private var nextLine = 1
  private var columns = 0..<0
  private var cell = CellBuffer()
  private var isInParagraph = false
  /// How deep the reader is inside something that floats over a cell.
  private var skippedDepth = 0

  private static let floating: Set<String> = ["annotation", "frame", "custom-shape", "shapes"]

  func start(_ element: String, _ attributes: XMLReader.Attributes) throws {
    guard skippedDepth == 0, !Self.floating.contains(element) else {
      skippedDepth += 1
      return
    }
    func count(_ name: String, atMost limit: Int) -> Int {
      min(max(attributes.int(name) ?? 1, 1), limit)
    }
    switch element {
    case "style":
      styleName = attributes["name"]
    case "table-properties" where attributes["display"] == "false":
      hiddenStyles.insert(styleName)
    case "table":
      sheet = (attributes["name"] ?? "", hiddenStyles.contains(attributes["style-name"]))
      nextLine = 1
    case "table-row":
      // A repeated row would be one term in any case, so it is kept once.
      try builder.beginRow(at: nextLine)
      nextLine += count("number-rows-repeated", atMost: Int(Int32.max))
      columns = 0..<0
    case "table-cell", "covered-table-cell":
      let width = count("number-columns-repeated", atMost: Limits.columns)
      columns = columns.upperBound..<columns.upperBound + width
      cell = CellBuffer()
    case "p", "h":
      if !cell.isEmpty { cell.append("\n".utf8) }
      isInParagraph = true
    case "s", "tab": cell.append(" ".utf8)
    case "line-break": cell.append("\n".utf8)
    default: break
    }
  }

  func text(_ bytes: UnsafeRawBufferPointer) {
    if isInParagraph, skippedDepth == 0 { cell.append(bytes) }
  }

  func end(_ element: String) throws {
    guard skippedDepth == 0 else {
      skippedDepth -= 1
      return
    }
    switch element {
    case "p", "h":
      isInParagraph = false
    case "table-cell" where !cell.isEmpty:
      let text = cell.take()
      for column in columns {
        try builder.put(text, inColumn: column)
      }
    case "table":
      guard sheets.count < Workbook.sheetLimit else { throw Workbook.tooManySheets }
      sheets.append(try builder.finishSheet(named: sheet.name, isHidden: sheet.isHidden))
    default: break
    }
  }
}
