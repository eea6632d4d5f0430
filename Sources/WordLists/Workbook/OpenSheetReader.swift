/// Reads the sheets of an .ods file.
final class OpenSheetReader: XMLHandler {
  private(set) var sheets: [Sheet] = []

  private let builder = SheetBuilder()
  private var asides = Asides.ofOpenDocument
  private var styleName: String?
  private var hiddenStyles: Set<String?> = []
  private var sheet = (name: "", isHidden: false)
  private var nextLine = 1
  private var columns = 0..<0
  private var cell = CellBuffer()
  /// What the attributes say of the cell: its text, its value if it shows none, and its formula.
  private var stated: (text: String?, value: String?, formula: String?)
  private var isInParagraph = false

  func start(_ element: String, _ attributes: XMLReader.Attributes) {
    guard !asides.skipsStart(of: element) else { return }
    func count(_ name: String, atMost limit: Int = Int(Int32.max)) -> Int {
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
      builder.beginRow(at: nextLine, isHidden: attributes["visibility"] ?? "visible" != "visible")
      nextLine += count("number-rows-repeated")
      columns = 0..<0
    case "table-cell", "covered-table-cell":
      let width = count("number-columns-repeated", atMost: Limits.columns)
      columns = columns.upperBound..<columns.upperBound + width
      cell = CellBuffer()
      let value = attributes["value"] ?? attributes["date-value"] ?? attributes["boolean-value"]
      stated = (attributes["string-value"], value, attributes["formula"])
      let lastLine = builder.line + count("number-rows-spanned") - 1
      builder.merge(column: columns.lowerBound, lines: builder.line...lastLine)
    case "p", "h":
      if !cell.isEmpty { cell.append("\n".utf8) }
      isInParagraph = true
    case "s": cell.append(" ".utf8)
    case "tab": cell.append("\t".utf8)
    case "line-break": cell.append("\n".utf8)
    default: break
    }
  }

  func text(_ bytes: UnsafeRawBufferPointer) {
    if isInParagraph, !asides.isInside { cell.append(bytes) }
  }

  func end(_ element: String) throws {
    guard !asides.skipsEnd() else { return }
    switch element {
    case "p", "h":
      isInParagraph = false
    case "table-cell":
      let text = shownText()
      for column in text.isEmpty ? 0..<0 : columns { try builder.put(text, inColumn: column) }
    case "table":
      guard sheets.count < Limits.sheets else { throw ListError(.tooManySheets) }
      sheets.append(try builder.finishSheet(named: sheet.name, isHidden: sheet.isHidden))
    default: break
    }
  }

  private func shownText() -> String {
    let shown = cell.take()
    if let formula = stated.formula?.drop(while: { $0 != "=" }).dropFirst() {
      // A spreadsheet takes -que for a formula and shows an error, but keeps what was typed.
      let hasFailed = CellText.isFormulaError(shown) || shown.hasPrefix("Err:")
      if hasFailed, formula.first == "-" || formula.first == "+" { return String(formula) }
      if shown.isEmpty, stated.text == nil, stated.value == nil {
        builder.noteUncalculatedFormula()
      }
    }
    if let text = stated.text, !text.isEmpty { return text }
    return shown.isEmpty ? stated.value ?? "" : shown
  }
}
