/// Reads the content of an .odt file.
final class OpenTextReader: XMLHandler {
  let builder = DocumentBuilder()

  private var asides = Asides.ofOpenDocument
  private var isInParagraph = false
  private var headingLevel: Int?

  func start(_ element: String, _ attributes: XMLReader.Attributes) throws {
    guard !asides.skipsStart(of: element) else { return }
    switch element {
    case "p", "h":
      isInParagraph = true
      headingLevel = element == "h" ? attributes.int("outline-level") ?? 1 : nil
    case "s": builder.append((attributes.int("c") ?? 1 > 1 ? "  " : " ").utf8)
    case "tab": builder.append("\t".utf8)
    case "line-break": try builder.endLine(headingLevel: headingLevel)
    case "table": try builder.partTables()
    case "table-cell":
      builder.beginCell()
      builder.spanCell(
        columns: attributes.int("number-columns-spanned"),
        rows: attributes.int("number-rows-spanned"))
    default: break
    }
  }

  func text(_ bytes: UnsafeRawBufferPointer) {
    if isInParagraph, !asides.isInside { builder.append(bytes) }
  }

  func end(_ element: String) throws {
    guard !asides.skipsEnd() else { return }
    switch element {
    case "p", "h":
      isInParagraph = false
      try builder.endLine(headingLevel: headingLevel)
    case "table-row": try builder.endRow()
    case "table": try builder.partTables()
    default: break
    }
  }
}
