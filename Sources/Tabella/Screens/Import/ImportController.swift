import ControllerKit
import Library

/// Hears that a list was imported. Its deck is then the current one.
protocol ImportDelegate: AnyObject {
  func importDidFinish(summary: String) throws
}

/// The way from choosing a file, through its preview, to importing it.
final class ImportController: ViewController, FilePickerDelegate {
  private let library: Library
  private weak var delegate: (any ImportDelegate)?
  private lazy var navigation = NavigationController(
    rootViewController: FilePickerController(
      title: "Import",
      explanation:
        "Any word list: text, a workbook, a document, a web page, JSON or Anki's.",
      delegate: self))

  init(library: Library, delegate: any ImportDelegate) {
    self.library = library
    self.delegate = delegate
    super.init()
  }

  override var title: String? {
    get { navigation.title }
    set { navigation.title = newValue }
  }

  override func loadView() -> View { ContainerView() }

  override func viewDidLoad() {
    embed(navigation, in: view)
  }

  func filePicker(_ picker: FilePickerController, didChoose path: String) throws {
    navigation.pushViewController(
      try ImportPreviewController(path: path, library: library, delegate: delegate))
  }
}
