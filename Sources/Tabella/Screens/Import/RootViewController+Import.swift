import ControllerKit
import Library

extension RootViewController {
  var importCommands: [KeyCommand] {
    [
      KeyCommand(
        "i", title: "import", help: "Import a word list", priority: term == nil ? .normal : .hidden
      ) {
        self.present(ImportController(library: self.library, didImport: self.finishImport))
      },
      KeyCommand(
        "I", title: "import again", help: "Refresh the deck from its file", priority: .hidden,
        action: importAgain),
    ]
  }

  private func finishImport(summary: String) throws {
    showNotice(StyledText(summary))
    dismiss()
    try reload()
  }

  private func importAgain() throws {
    guard let deck else { return showNotice("There is no deck to refresh.") }
    do {
      let (files, options) = try library.readListsAgain(of: deck)
      let reports = try library.importLists(files, options: options).joined()
      let skipped = files.flatMap(\.list.skipped).count
      let counts = ImportReport(joining: Array(reports), deck: deck.name).counts
      showNotice(StyledText(counts + (skipped == 0 ? "" : ", \(skipped) skipped")))
      try reload()
    } catch is NoSourceError {
      showNotice(.hint("This deck has no file to refresh from."))
    }
  }
}
