import ControllerKit
import Latin
import Library

extension RootViewController: FilePickerDelegate {
  var readerCommands: [KeyCommand] {
    [
      KeyCommand(
        "t", title: "text", help: "Read a text", priority: .hidden, action: chooseTextToRead)
    ]
  }

  func chooseTextToRead() {
    present(
      FilePickerController(
        title: "Read a text", explanation: "A Latin text in a plain text file.", delegate: self))
  }

  func filePicker(_ picker: FilePickerController, didChoose path: String) throws {
    let passage = try Passage(file: path, sections: nil)
    showActivity("Looking up the words…")
    defer { showNotice(nil) }
    let reading = try Reading(passage, in: library)
    dismiss(animated: false)
    present(ReaderController(reading: reading, path: path, library: library))
  }
}
