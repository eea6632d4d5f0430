import ControllerKit
import Library
import WordStore

/// The way from choosing a file, through its preview, to importing it.
final class ImportController: NavigationController, FilePickerDelegate {
  private let library: Library
  private let didImport: (_ summary: String) throws -> Void

  /// When `didImport` is called, the list's deck is the current one.
  init(library: Library, didImport: @escaping (_ summary: String) throws -> Void) {
    self.library = library
    self.didImport = didImport
    let picker = FilePickerController(
      title: "Import",
      explanation: "Any word list: text, a workbook, a document, a web page, JSON or Anki's.",
      store: library.store.file)
    super.init(rootViewController: picker)
    picker.delegate = self
  }

  func filePicker(_ picker: FilePickerController, didChoose path: String) throws {
    pushViewController(
      try ImportPreviewController(path: path, library: library, didImport: didImport))
  }
}
