import ControllerKit
import Library

extension RootViewController {
  var exportCommands: [KeyCommand] {
    let report = KeyCommand(
      title: "class report", help: "Class report, for teachers", action: askForClassFolder)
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

  private func askForClassFolder() throws {
    let row = TextRow.folder(try library.exportFolder())
    let sheet = PromptController(title: "Class report", submitTitle: "report", row: row) {
      [unowned self] _ in
      let path = try row.requireFolder()
      let files = try ClassFiles(at: [path], clock: library.clock)
      try library.rememberExportFolder(path)
      dismiss()
      present(ClassReportController(files, library: library))
    }
    sheet.introduction = .hint(
      "Put your pupils' exports in one folder, each under the pupil's name.")
    present(sheet)
  }
}
