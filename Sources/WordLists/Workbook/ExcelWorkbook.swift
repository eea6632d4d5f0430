import Archive

/// Reads an .xlsx file: its sheets in order, and the strings and styles that they share.
final class ExcelWorkbook: XMLHandler {
  static func sheets(
    main: String, relations: [OfficeParts.Relation], in zip: ZipArchive
  ) throws -> [Sheet] {
    let workbook = ExcelWorkbook()
    try XMLReader.read(main, of: zip, with: workbook)
    if let part = relations.first(where: { $0.type == "styles" })?.part, zip.contains(part) {
      try XMLReader.read(part, of: zip, with: workbook.styles)
    }
    let reader = ExcelCellReader(styles: workbook.styles)
    if let part = relations.first(where: { $0.type == "sharedStrings" })?.part {
      try XMLReader.read(part, of: zip, with: reader)
    }

    var places: [String: Int] = [:]
    for relation in relations where relation.type == "worksheet" {
      places[relation.part] = places[relation.part] ?? workbook.placesByID[relation.id]
    }
    var sheets = [Sheet?](repeating: nil, count: workbook.listed.count)
    try zip.visit(Set(places.keys)) { member in
      guard let place = places[member.name] else { return }
      try XMLReader.read(member, with: reader)
      let (name, isHidden) = workbook.listed[place]
      sheets[place] = try reader.builder.finishSheet(named: name, isHidden: isHidden)
    }
    return sheets.compactMap(\.self)
  }

  private var listed: [(name: String, isHidden: Bool)] = []
  private var placesByID: [String: Int] = [:]
  private let styles = ExcelStyles()

  func start(_ element: String, _ attributes: XMLReader.Attributes) throws {
    if element == "sheet", let id = attributes["id"] {
      guard listed.count < Limits.sheets else { throw ListError(.tooManySheets) }
      placesByID[id] = listed.count
      listed.append((attributes["name"] ?? "", (attributes["state"] ?? "visible") != "visible"))
    } else if element == "workbookPr", attributes.isTrue("date1904") {
      styles.countsFrom1904 = true
    }
  }
}
