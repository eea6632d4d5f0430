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
    let reading = try Reading(Passage(file: path, sections: nil), in: library) { share in
      guard share < 1 else { return }
      showNotice(.hint("Indexing the forms of your words: \(share.percentage)"))
      displayNow()
    }
    dismiss(animated: false)
    present(ReaderController(reading: reading, path: path, library: library))
  }
}
