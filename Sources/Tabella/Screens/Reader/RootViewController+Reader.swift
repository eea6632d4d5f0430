import ControllerKit
import Library
import WordStore

extension RootViewController: FilePickerDelegate, TextListDelegate {
  var readerCommands: [KeyCommand] {
    [
      KeyCommand(
        "t", title: "text", help: "Read a text", priority: .hidden, action: chooseTextToRead)
    ]
  }

  func chooseTextToRead() throws {
    if try library.store.textTitles().isEmpty { return chooseFileToRead() }
    present(TextListController(library: library, delegate: self))
  }

  func chooseFileToRead() {
    if presentedViewController != nil { dismiss(animated: false) }
    present(
      FilePickerController(
        title: "Read a text", explanation: "A Latin text in a plain text file.",
        store: library.store.file, delegate: self))
  }

  func filePicker(_ picker: FilePickerController, didChoose path: String) throws {
    try read(library.text(named: path))
  }

  func read(_ text: SourceText) throws {
    let reader = try withActivity("Reading the text") {
      try ReaderController(reading: Reading(text, in: library), library: library)
    }
    dismiss(animated: false)
    present(reader)
  }
}
