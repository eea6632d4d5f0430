import Archive

/// Finds the parts of an .xlsx or .docx file, which name each other by path and in any case.
struct OfficeParts {
  struct Relation {
    let id: String
    /// The last word of its URL, such as `worksheet`.
    let type: String
    /// As the zip file names it.
    let part: String
  }

  let zip: ZipArchive
  private let names: [String: String]

  init(_ zip: ZipArchive) {
    self.zip = zip
    names = Dictionary(zip.names.map { ($0.lowercased(), $0) }, uniquingKeysWith: min)
  }

  func main() throws -> String? {
    try relations(of: "").first { $0.type == "officeDocument" }?.part
      ?? names["xl/workbook.xml"] ?? names["word/document.xml"]
  }

  /// The parts that one refers to; for an empty name, those that the file itself does.
  func relations(of part: String) throws -> [Relation] {
    var folder = part.split(separator: "/")
    let list = "_rels/\(folder.popLast() ?? "").rels"
    guard let name = names[(folder + [list[...]]).joined(separator: "/").lowercased()] else {
      return []
    }
    let reader = Reader()
    try XMLReader.read(name, of: zip, with: reader)
    return reader.found.map { relation in
      var path = relation.part.hasPrefix("/") ? [] : folder
      for step in relation.part.split(separator: "/") where step != "." {
        if step == ".." { _ = path.popLast() } else { path.append(step) }
      }
      let target = path.joined(separator: "/")
      return Relation(
        id: relation.id, type: relation.type, part: names[target.lowercased()] ?? target)
    }
  }

  private final class Reader: XMLHandler {
    var found: [Relation] = []

    func start(_ element: String, _ attributes: XMLReader.Attributes) {
      guard element == "Relationship", let id = attributes["Id"], let target = attributes["Target"],
        let type = attributes["Type"]?.split(separator: "/").last
      else { return }
      found.append(Relation(id: id, type: String(type), part: target))
    }
  }
}
