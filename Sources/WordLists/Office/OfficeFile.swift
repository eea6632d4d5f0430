import Archive

/// What a zip file of Microsoft Office or LibreOffice holds.
enum OfficeFile {
  case workbook([Sheet])
  case document(Document)

  init(_ zip: ZipArchive) throws {
    self = try zip.contains(Self.openContent) ? Self(openDocument: zip) : Self(OfficeParts(zip))
  }

  private static let openContent = "content.xml"
  private static let openManifest = "META-INF/manifest.xml"

  private init(openDocument zip: ZipArchive) throws {
    func part(_ name: String, has text: String) throws -> Bool {
      try zip.contains(name) && zip.contents(of: name).firstRange(of: text.utf8) != nil
    }
    guard try !part(Self.openManifest, has: "encryption-data") else { throw ArchiveError.encrypted }
    if try part("mimetype", has: "opendocument.text") {
      let reader = OpenTextReader()
      try XMLReader.read(Self.openContent, of: zip, with: reader)
      self = .document(try reader.builder.finish())
    } else {
      let reader = OpenSheetReader()
      try XMLReader.read(Self.openContent, of: zip, with: reader)
      self = .workbook(reader.sheets)
    }
  }

  private init(_ parts: OfficeParts) throws {
    guard let main = try parts.main(), !main.hasSuffix(".bin") else {
      throw ListError(.unsupported(kind: "a zip archive"))
    }
    let relations = try parts.relations(of: main)
    if relations.contains(where: { $0.type == "worksheet" }) {
      self = .workbook(try ExcelWorkbook.sheets(main: main, relations: relations, in: parts.zip))
    } else if relations.contains(where: { $0.type == "slide" }) {
      throw ListError(.unsupported(kind: "a presentation"))
    } else {
      let reader = WordReader()
      try XMLReader.read(main, of: parts.zip, with: reader)
      self = .document(try reader.builder.finish())
    }
  }
}
