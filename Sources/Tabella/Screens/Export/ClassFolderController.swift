import ControllerKit
import Library

/// Hears that a class's files have been read.
protocol ClassFolderDelegate: AnyObject {
  func classFolder(_ controller: ClassFolderController, didRead files: ClassFiles)
}

/// The sheet that asks where the files of a class are.
final class ClassFolderController: FormController {
  private let folder: TextRow
  private let library: Library
  private weak var delegate: (any ClassFolderDelegate)?

  init(library: Library, delegate: any ClassFolderDelegate) throws {
    self.library = library
    self.delegate = delegate
    folder = .folder(try library.exportFolder())
    super.init(title: "Class report", submitTitle: "report")
    introduction = .hint("Put your pupils' exports in one folder, each under the pupil's name.")
    rows = [folder]
  }

  override func submit() throws {
    let path = try folder.requireFolder()
    let files = try ClassFiles(at: [path], clock: library.clock)
    try library.rememberExportFolder(path)
    delegate?.classFolder(self, didRead: files)
  }
}
