import ControllerKit

extension RootViewController: ImportDelegate {
  var importCommands: [KeyCommand] {
    [
      KeyCommand(
        "i", title: "import", help: "Import a word list", priority: term == nil ? .normal : .hidden
      ) {
        self.present(ImportController(library: self.library, delegate: self))
      }
    ]
  }

  func importDidFinish(summary: String) throws {
    showNotice(StyledText(summary))
    dismiss()
    try reload()
  }
}
