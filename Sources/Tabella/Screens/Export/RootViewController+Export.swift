import ControllerKit
import Library

extension RootViewController: ClassFolderDelegate {
  var exportCommands: [KeyCommand] {
    let report = KeyCommand(title: "class report", help: "Class report, for teachers") {
      self.present(try ClassFolderController(library: self.library, delegate: self))
    }
    guard let deck, let term else { return [report] }
    return [
      KeyCommand(title: "export", help: "Export words, also to Anki") {
        self.present(try ExportController(deck: deck, library: self.library))
      },
      KeyCommand(title: "print", help: "Print a list, quiz or cards") {
        self.present(try PrintController(deck: deck, lesson: term.lesson, library: self.library))
      },
      report,
    ]
  }

  func classFolder(_ controller: ClassFolderController, didRead files: ClassFiles) {
    dismiss()
    present(ClassReportController(files, library: library))
  }
}
