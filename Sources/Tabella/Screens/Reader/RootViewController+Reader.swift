import ControllerKit
import Latin
import Library

extension RootViewController: FilePickerDelegate {
  func chooseTextToRead() {
    present(
      FilePickerController(
        title: "Read a text", explanation: "A Latin text in a plain text file.", delegate: self))
  }

  func filePicker(_ picker: FilePickerController, didChoose path: String) throws {
    let passage = try Passage(file: path, sections: nil)
    func say(_ activity: String) {
      showNotice(.hint(activity))
      displayNow()
    }
    say("Looking up the words…")
    defer { showNotice("") }
    let reading = try Reading(passage, in: library) {
      say("Indexing the forms of your words: \($0.percentage)")
    }
    dismiss(animated: false)
    present(ReaderController(reading: reading, path: path, library: library))
  }
}
