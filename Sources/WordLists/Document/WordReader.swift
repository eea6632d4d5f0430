/// Reads the main part of a .docx file.
final class WordReader: XMLHandler {
  let builder = DocumentBuilder()

  private var asides = Asides.ofWord
  private var isInText = false
  private var headingLevel: Int?

  /// How the id of a heading's style begins, which Word derives from its name in each language.
  private static let headingStyles = ["heading", "berschrift", "kop", "titre", "titolo", "ttulo"]

  func start(_ element: String, _ attributes: XMLReader.Attributes) throws {
    guard !asides.skipsStart(of: element) else { return }
    switch element {
    case "t": isInText = true
    case "tab": builder.append("\t".utf8)
    case "noBreakHyphen": builder.append("-".utf8)
    case "br", "cr": try builder.endLine(headingLevel: headingLevel)
    case "pStyle":
      let style = attributes["val"]?.lowercased() ?? ""
      let isHeading = Self.headingStyles.contains(where: style.hasPrefix)
      headingLevel = isHeading ? style.last?.wholeNumberValue : nil
    case "tbl": try builder.partTables()
    case "tc": builder.beginCell()
    case "gridSpan": builder.spanCell(columns: attributes.int("val"))
    case "vMerge" where attributes["val"] != "restart": builder.repeatCellAbove()
    default: break
    }
  }

  func text(_ bytes: UnsafeRawBufferPointer) {
    if isInText { builder.append(bytes) }
  }

  func end(_ element: String) throws {
    guard !asides.skipsEnd() else { return }
    switch element {
    case "t": isInText = false
    case "p":
      try builder.endLine(headingLevel: headingLevel)
      headingLevel = nil
    case "tr": try builder.endRow()
    case "tbl": try builder.partTables()
    default: break
    }
  }
}
