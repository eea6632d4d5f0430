import ControllerKit
import Files
import Library

/// A sheet that ends in a file. It asks where, and asks again before it replaces one.
///
/// A subclass puts `placeRows` after its own rows, and overrides `contents()`.
class SaveController: FormController {
  let library: Library
  var fileExtension: String {
    didSet { explainName() }
  }

  private let name: TextRow
  private let folder: TextRow

  init(title: String, name: String, fileExtension: String, library: Library) throws {
    self.library = library
    self.fileExtension = fileExtension
    self.name = TextRow("Name", text: name.replacing("/", with: "-"))
    folder = .folder(try library.exportFolder())
    super.init(title: title, submitTitle: "save")
    explainName()
  }

  var placeRows: [FormRow] { [name, folder] }

  /// The file's bytes, and what a notice calls them.
  func contents() throws -> (bytes: [UInt8], summary: String) {
    preconditionFailure("A subclass says what it saves.")
  }

  override func submit() throws {
    guard !name.text.allSatisfy(\.isWhitespace) else { throw LibraryError.blank(field: "name") }
    let ending = ".\(fileExtension)"
    let fileName = name.text.lowercased().hasSuffix(ending) ? name.text : name.text + ending
    let place = try folder.requireFolder()
    let file = try OutputFile(path: "\(place)/\(fileName)", sparing: library.store.file)
    let (bytes, summary) = try contents()
    func save() throws {
      try file.replace(with: bytes)
      try library.rememberExportFolder(place)
      showNotice(StyledText("Saved \(summary) as \(fileName)."))
      dismiss()
    }
    guard file.exists else { return try save() }
    confirm(
      "There is already a file \(fileName).", title: "Replace it?", verb: "replace", then: save)
  }

  private func explainName() {
    name.hint = "The file's name will end in .\(fileExtension)."
  }
}
